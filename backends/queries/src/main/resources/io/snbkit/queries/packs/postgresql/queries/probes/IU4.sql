SELECT id, title, creation_date, moderator_id, ARRAY(SELECT tag_id FROM snb.forum_tag WHERE forum_id = f.id)
FROM snb.forum f
WHERE id = :forumId
