MATCH (:Person {id: $personId})-[:KNOWS* SHORTEST 1..2]-(friend:Person)
WHERE friend.id <> $personId
WITH friend
MATCH (friend)-[:IS_LOCATED_IN]->(:Place)-[:IS_PART_OF]->(home:Place)
WHERE home.name <> $countryXName AND home.name <> $countryYName
MATCH (friend)<-[:HAS_CREATOR]-(message:Message)-[:IS_LOCATED_IN]->(country:Place)
WHERE message.creationDate >= $startDate AND message.creationDate < $endDate
  AND (country.name = $countryXName OR country.name = $countryYName)
WITH friend,
  count(CASE WHEN country.name = $countryXName THEN 1 END) AS xCount,
  count(CASE WHEN country.name = $countryYName THEN 1 END) AS yCount
WHERE xCount > 0 AND yCount > 0
RETURN friend.id, friend.firstName, friend.lastName, xCount, yCount, xCount + yCount AS total
ORDER BY total DESC, friend.id
LIMIT $limit
