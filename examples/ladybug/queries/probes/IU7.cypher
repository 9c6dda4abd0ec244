MATCH (reply:Message {id: $commentId})
OPTIONAL MATCH (reply)-[:HAS_CREATOR]->(author:Person)
OPTIONAL MATCH (reply)-[:IS_LOCATED_IN]->(country:Place)
OPTIONAL MATCH (reply)-[:REPLY_OF]->(parent:Message)
OPTIONAL MATCH (reply)-[:HAS_TAG]->(tag:Tag)
RETURN reply.id, reply.creationDate, reply.locationIP, reply.browserUsed, reply.content, reply.length, author.id, country.id,
  CASE WHEN parent.isPost THEN parent.id ELSE -1 END, CASE WHEN parent.isPost THEN -1 ELSE parent.id END, collect(tag.id)
