MATCH (person:Person {id: $personId})-[liked:LIKES]->(reply:Message {id: $commentId})
RETURN person.id, reply.id, liked.creationDate
