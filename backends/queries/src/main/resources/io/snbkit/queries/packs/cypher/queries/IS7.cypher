MATCH (message:Message {id: $messageId})-[:HAS_CREATOR]->(addressee)
MATCH (message)<-[:REPLY_OF]-(reply)-[:HAS_CREATOR]->(author)
RETURN reply.id AS id, reply.content, reply.creationDate AS date, author.id AS authorId, author.firstName,
  author.lastName, exists((author)-[:KNOWS]-(addressee)) AS isFriend
// The specification leaves one author's replies of the same date in any order.
ORDER BY date DESC, authorId, id
