MATCH (person:BiPerson)
OPTIONAL MATCH (person)-[:WROTE]->(message)<-[:HOLDS*0..]-(post:BiMessage {isComment: false})
WHERE message.creationDate > $startDate AND message.length < $lengthThreshold AND message.content IS NOT NULL
  AND post.language IN $languages
WITH person, count(message) AS messages
RETURN messages, count(*) AS persons ORDER BY persons DESC, messages DESC;
