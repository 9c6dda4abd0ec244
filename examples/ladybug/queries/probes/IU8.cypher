MATCH (one:Person {id: $person1Id})-[friendship:KNOWS]-(other:Person {id: $person2Id})
RETURN one.id, other.id, friendship.creationDate
