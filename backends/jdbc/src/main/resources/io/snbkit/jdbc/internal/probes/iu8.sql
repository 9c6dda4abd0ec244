-- Returns one row for each direction of the friendship.
SELECT :person1Id, :person2Id, creation_date
FROM snb.knows
WHERE (person_id, friend_id) IN ((:person1Id, :person2Id), (:person2Id, :person1Id))
