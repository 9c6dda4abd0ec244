INSERT INTO snb.likes (person_id, message_id, creation_date)
SELECT :personId, id, :creationDate FROM snb.message WHERE id = :postId AND parent_id IS NULL
