INSERT INTO snb_membership (forum_id, person_id, join_date)
VALUES (:forumId, :personId, :creationDate)
