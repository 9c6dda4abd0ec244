SELECT l.person_id, l.message_id, l.creation_date
FROM snb_likes l JOIN snb_message m ON m.id = l.message_id AND m.parent_id IS NULL
WHERE l.person_id = :personId AND l.message_id = :postId
