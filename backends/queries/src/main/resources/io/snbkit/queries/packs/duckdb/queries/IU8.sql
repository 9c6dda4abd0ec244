INSERT INTO snb_knows (person_id, friend_id, creation_date)
SELECT unnest([a.id, b.id]), unnest([b.id, a.id]), :creationDate
FROM snb_person a, snb_person b
WHERE a.id = :person1Id AND b.id = :person2Id
