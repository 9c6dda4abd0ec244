WITH tags AS (
  INSERT INTO snb.forum_tag SELECT DISTINCT :forumId, id FROM unnest(:tagIds) tag (id)
)
INSERT INTO snb.forum (id, title, creation_date, moderator_id)
VALUES (:forumId, :forumTitle, :creationDate, :moderatorId)
