INSERT INTO snb_membership (forum_id, person_id, join_date)
SELECT f.id, p.id, :creationDate
FROM snb_forum f, snb_person p
WHERE f.id = :forumId AND p.id = :personId
