INSERT INTO snb_forum (id, title, creation_date, moderator_id, tag_ids)
SELECT :forumId, :forumTitle, :creationDate, id, list_distinct(:tagIds)
FROM snb_person
WHERE id = :moderatorId AND (SELECT count(*) FROM snb_tag WHERE id IN :tagIds) = list_unique(:tagIds)
