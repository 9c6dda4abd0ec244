MATCH (author:Person)<-[:HAS_CREATOR]-(:Message {id: $messageId})<-[:REPLY_OF]-(reply:Message)-[:HAS_CREATOR]->(replier:Person)
RETURN reply.id, reply.content, reply.creationDate, replier.id, replier.firstName, replier.lastName,
  EXISTS { MATCH (replier)-[:KNOWS]-(author) }
ORDER BY reply.creationDate DESC, replier.id, reply.id
