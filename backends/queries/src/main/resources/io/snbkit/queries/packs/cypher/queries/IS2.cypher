MATCH (:Person {id: $personId})<-[:HAS_CREATOR]-(message)
WITH message, message.creationDate AS date, CASE WHEN $is2LowerIdFirst THEN message.id ELSE -message.id END AS rank
ORDER BY date DESC, rank
LIMIT $limit
MATCH (message)-[:REPLY_OF*0..]->(root:Post)-[:HAS_CREATOR]->(author)
RETURN message.id, coalesce(message.content, message.imageFile) AS text, date, root.id, author.id, author.firstName,
  author.lastName
ORDER BY date DESC, rank
