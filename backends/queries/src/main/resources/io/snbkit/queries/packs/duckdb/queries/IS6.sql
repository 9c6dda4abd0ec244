SELECT f.id, f.title, p.id, p.first_name, p.last_name
FROM snb_message m
JOIN snb_message root ON root.id = m.root_id
JOIN snb_forum f ON f.id = root.forum_id
JOIN snb_person p ON p.id = f.moderator_id
WHERE m.id = :messageId
