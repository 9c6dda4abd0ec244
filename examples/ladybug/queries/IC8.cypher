MATCH (:Person {id: $personId})<-[:HAS_CREATOR]-(:Message)<-[:REPLY_OF]-(reply:Message)-[:HAS_CREATOR]->(author:Person)
RETURN author.id, author.firstName, author.lastName, reply.creationDate, reply.id, reply.content
ORDER BY reply.creationDate DESC, reply.id
LIMIT $limit
