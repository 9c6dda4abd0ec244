INSERT INTO snb_likes (person_id, message_id, creation_date)
SELECT p.id, m.id, :creationDate
FROM snb_person p, snb_message m
WHERE p.id = :personId AND m.id = :postId AND m.id = m.root_id
