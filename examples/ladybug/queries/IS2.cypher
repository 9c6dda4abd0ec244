MATCH (:Person {id: $personId})<-[:HAS_CREATOR]-(message:Message)
WITH message, CASE WHEN $is2LowerIdFirst THEN message.id ELSE -message.id END AS tieBreak
ORDER BY message.creationDate DESC, tieBreak
LIMIT $limit
MATCH (message)-[:REPLY_OF*0..30000]->(post:Message)-[:HAS_CREATOR]->(author:Person)
WHERE post.isPost
RETURN message.id, CASE WHEN message.imageFile = '' THEN message.content ELSE message.imageFile END, message.creationDate,
  post.id AS postId, author.id, author.firstName, author.lastName
ORDER BY message.creationDate DESC, tieBreak
