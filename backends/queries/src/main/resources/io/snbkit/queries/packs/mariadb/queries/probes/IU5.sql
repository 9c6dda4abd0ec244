SELECT forum_id, person_id, join_date
FROM snb_membership
WHERE forum_id = :forumId AND person_id = :personId
