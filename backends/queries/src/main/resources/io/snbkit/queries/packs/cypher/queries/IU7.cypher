// Nothing is written unless everything that the update names is there.
MATCH (author:Person {id: $authorPersonId}), (country:Country {id: $countryId}),
  (parent:Message {id: CASE $replyToPostId WHEN -1 THEN $replyToCommentId ELSE $replyToPostId END})
WHERE (parent:Comment) = ($replyToPostId = -1)
OPTIONAL MATCH (tag:Tag)
WHERE tag.id IN $tagIds
WITH author, country, parent, collect(tag) AS tags
WHERE all(id IN $tagIds WHERE id IN [tag IN tags | tag.id])
CREATE (comment:Comment:Message {
  id: $commentId, creationDate: $creationDate, locationIP: $locationIp, browserUsed: $browserUsed, content: $content,
  length: $length
})
CREATE (comment)-[:HAS_CREATOR]->(author), (comment)-[:REPLY_OF]->(parent), (comment)-[:IS_LOCATED_IN]->(country)
FOREACH (tag IN tags | CREATE (comment)-[:HAS_TAG]->(tag))
