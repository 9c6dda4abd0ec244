SELECT p.id, p.first_name, p.last_name
FROM snb.message m JOIN snb.person p ON p.id = m.creator_id
WHERE m.id = :messageId
