INSERT INTO snb_forum (id, title, creation_date, moderator_id)
VALUES (:forumId, :forumTitle, :creationDate, :moderatorId);

-- Tags are a set, so a repeated tag is no mistake.
INSERT INTO snb_forum_tag (forum_id, tag_id) VALUES (:forumId, :tagId)
ON DUPLICATE KEY UPDATE added = added;
