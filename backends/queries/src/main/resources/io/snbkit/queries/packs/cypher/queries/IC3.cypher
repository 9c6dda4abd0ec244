// Few persons have written from both countries, so their distance is checked last.
MATCH (country:Country)
WHERE country.name IN [$countryXName, $countryYName]
WITH DISTINCT country, country.name = $countryXName AS isX, country.name = $countryYName AS isY
MATCH (country)<-[:IS_LOCATED_IN]-(message)
WHERE $startDate <= message.creationDate < $endDate
MATCH (message)-[:HAS_CREATOR]->(visitor)
WITH visitor, sum(CASE WHEN isX THEN 1 ELSE 0 END) AS xCount, sum(CASE WHEN isY THEN 1 ELSE 0 END) AS yCount
WHERE xCount > 0 AND yCount > 0 AND visitor.id <> $personId
MATCH (visitor)-[:IS_LOCATED_IN]->()-[:IS_PART_OF]->(home)
WHERE NOT home.name IN [$countryXName, $countryYName]
MATCH (me:Person {id: $personId})
MATCH shortestPath((me)-[:KNOWS*0..2]-(visitor))
RETURN visitor.id AS id, visitor.firstName, visitor.lastName, xCount, yCount, xCount + yCount AS total
ORDER BY total DESC, id
LIMIT $limit
