MATCH (person:BiPerson)-[:WROTE]->(post {isComment: false})-[:HOLDS*0..]->(message)
WHERE $startDate <= post.creationDate <= $endDate AND $startDate <= message.creationDate <= $endDate
RETURN person.id AS id, person.firstName, person.lastName, count(DISTINCT post), count(*) AS messages
ORDER BY messages DESC, id LIMIT 100;
