SELECT l.person_id, l.message_id, l.creation_date
FROM snb_likes l JOIN snb_message m ON m.id = l.message_id
WHERE l.person_id = :personId AND m.id = :commentId AND m.id <> m.root_id
