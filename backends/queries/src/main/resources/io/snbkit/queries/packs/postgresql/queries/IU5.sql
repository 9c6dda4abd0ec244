INSERT INTO snb.membership (forum_id, person_id, join_date)
VALUES (:forumId, :personId, :creationDate)
