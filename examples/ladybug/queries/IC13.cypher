MATCH (person:Person {id: $person1Id})
WHERE person.id = $person2Id
RETURN 0 AS hops
UNION ALL
MATCH (:Person {id: $person1Id})-[path:KNOWS* SHORTEST 1..30000]-(other:Person {id: $person2Id})
WHERE other.id <> $person1Id
RETURN length(path) AS hops
