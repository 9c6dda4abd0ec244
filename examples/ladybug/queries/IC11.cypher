MATCH (:Person {id: $personId})-[:KNOWS* SHORTEST 1..2]-(friend:Person)
WHERE friend.id <> $personId
WITH friend
MATCH (friend)-[job:WORK_AT]->(company:Organisation)-[:IS_LOCATED_IN]->(:Place {name: $countryName})
WHERE job.workFrom < $workFromYear
RETURN friend.id, friend.firstName, friend.lastName, company.name, job.workFrom
ORDER BY job.workFrom, friend.id, company.name DESC
LIMIT $limit
