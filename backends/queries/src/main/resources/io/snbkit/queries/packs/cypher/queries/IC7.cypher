MATCH (me:Person {id: $personId})<-[:HAS_CREATOR]-(message)<-[like:LIKES]-(liker)
// Lists compare by their elements in turn, so this is the latest like, and on a tie the lowest message id.
WITH me, liker, min([-like.creationDate, message.id]) AS latest
WITH me, liker, -latest[0] AS date, latest[1] AS messageId
ORDER BY date DESC, liker.id
LIMIT $limit
MATCH (message:Message {id: messageId})
RETURN liker.id AS id, liker.firstName, liker.lastName, date, messageId,
  coalesce(message.content, message.imageFile) AS text,
  toInteger(floor((date - message.creationDate) / 60000.0)) AS minutes,
  NOT exists((me)-[:KNOWS]-(liker)) AS isNew
ORDER BY date DESC, id
