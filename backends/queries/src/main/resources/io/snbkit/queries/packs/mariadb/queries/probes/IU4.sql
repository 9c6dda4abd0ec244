SELECT id, title, creation_date, moderator_id, (SELECT json_arrayagg(tag_id) FROM snb_forum_tag WHERE forum_id = f.id)
FROM snb_forum f
WHERE id = :forumId
