INSERT INTO snb_likes (person_id, message_id, creation_date)
SELECT :personId, id, :creationDate FROM snb_message WHERE id = :commentId AND parent_id IS NOT NULL
