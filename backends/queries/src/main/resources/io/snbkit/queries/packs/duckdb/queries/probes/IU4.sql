SELECT id, title, creation_date, moderator_id, tag_ids
FROM snb_forum
WHERE id = :forumId
