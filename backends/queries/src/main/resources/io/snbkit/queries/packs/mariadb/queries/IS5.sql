SELECT p.id, p.first_name, p.last_name
FROM snb_message m JOIN snb_person p ON p.id = m.creator_id
WHERE m.id = :messageId
