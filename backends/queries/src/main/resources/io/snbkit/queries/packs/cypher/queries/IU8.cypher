// A row without a write tells snbkit that the friendship exists already, in either direction.
MATCH (first:Person {id: $person1Id}), (second:Person {id: $person2Id})
MERGE (first)-[friendship:KNOWS]-(second)
ON CREATE SET friendship.creationDate = $creationDate
RETURN true
