// One of the two parents' ids is -1.
MATCH (author:Person {id: $authorPersonId}), (country:Place {id: $countryId}),
  (parent:Message {id: CAST($replyToPostId AS INT64) + $replyToCommentId + 1})
CREATE (reply:Message {id: $commentId, isPost: false, creationDate: $creationDate, locationIP: $locationIp,
    browserUsed: $browserUsed, content: $content, length: $length, added: true}),
  (reply)-[:HAS_CREATOR]->(author), (reply)-[:REPLY_OF]->(parent), (reply)-[:IS_LOCATED_IN]->(country)
RETURN reply.id;

MATCH (reply:Message {id: $commentId}), (tag:Tag {id: $tagId})
CREATE (reply)-[:HAS_TAG]->(tag)
RETURN tag.id
