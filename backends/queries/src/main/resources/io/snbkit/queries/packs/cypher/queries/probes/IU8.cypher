MATCH (first:Person {id: $person1Id})-[friendship:KNOWS]-(second:Person {id: $person2Id})
RETURN first.id, second.id, friendship.creationDate
