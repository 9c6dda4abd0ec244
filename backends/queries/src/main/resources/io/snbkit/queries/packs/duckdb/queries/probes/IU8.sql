-- Returns one row for each direction. If only one is there, -1 stands for the friend.
SELECT :person1Id, CASE WHEN count(*) OVER () = 2 THEN :person2Id ELSE -1 END, creation_date
FROM snb_knows
WHERE person_id IN (:person1Id, :person2Id) AND friend_id IN (:person1Id, :person2Id)
