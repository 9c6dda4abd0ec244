MATCH (:Person {id: $personId})<-[:HAS_CREATOR]-(:Message)<-[liked:LIKES]-(liker:Person)
WITH liker, max(liked.creationDate) AS likeDate
ORDER BY likeDate DESC, liker.id
LIMIT $limit
MATCH (:Person {id: $personId})<-[:HAS_CREATOR]-(candidate:Message)<-[latest:LIKES]-(liker)
WHERE latest.creationDate = likeDate
WITH liker, likeDate, min(candidate.id) AS messageId
MATCH (message:Message {id: messageId})
RETURN liker.id, liker.firstName, liker.lastName, likeDate, messageId,
  CASE WHEN message.imageFile = '' THEN message.content ELSE message.imageFile END,
  CAST(floor((likeDate - message.creationDate) / 60000.0) AS INT64),
  NOT EXISTS { MATCH (liker)-[:KNOWS]-(:Person {id: $personId}) }
ORDER BY likeDate DESC, liker.id
