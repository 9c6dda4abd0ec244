MATCH (person:Person {id: $personId}), (reply:Message {id: $commentId})
WHERE NOT reply.isPost
CREATE (person)-[:LIKES {creationDate: $creationDate, added: true}]->(reply)
RETURN reply.id
