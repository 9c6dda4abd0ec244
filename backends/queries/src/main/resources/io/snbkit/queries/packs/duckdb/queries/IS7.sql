-- The specification leaves one author's replies of the same date in any order.
SELECT reply.id, reply.content, reply.creation_date, p.id, p.first_name, p.last_name, k.friend_id IS NOT NULL
FROM snb_message reply
JOIN snb_person p ON p.id = reply.creator_id
LEFT JOIN snb_knows k ON k.person_id = reply.parent_creator_id AND k.friend_id = reply.creator_id
WHERE reply.parent_id = :messageId
ORDER BY reply.creation_date DESC, p.id, reply.id
