SELECT p.id, p.first_name, p.last_name, k.creation_date
FROM snb_knows k JOIN snb_person p ON p.id = k.friend_id
WHERE k.person_id = :personId
ORDER BY k.creation_date DESC, p.id
