MATCH (:Person {id: $personId})<-[:HAS_CREATOR]-()<-[:REPLY_OF]-(reply)
WITH reply
ORDER BY reply.creationDate DESC, reply.id
LIMIT $limit
MATCH (reply)-[:HAS_CREATOR]->(author)
RETURN author.id, author.firstName, author.lastName, reply.creationDate AS date, reply.id AS id, reply.content
ORDER BY date DESC, id
