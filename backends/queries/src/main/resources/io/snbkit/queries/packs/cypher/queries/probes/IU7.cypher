MATCH (comment:Comment {id: $commentId})
OPTIONAL MATCH (comment)-[:HAS_CREATOR]->(author)
OPTIONAL MATCH (comment)-[:IS_LOCATED_IN]->(country)
OPTIONAL MATCH (comment)-[:REPLY_OF]->(parent)
RETURN comment.id, comment.creationDate, comment.locationIP, comment.browserUsed, comment.content, comment.length,
  coalesce(author.id, -1) AS authorPersonId, coalesce(country.id, -1) AS countryId,
  CASE WHEN parent:Post THEN parent.id ELSE -1 END AS replyToPostId,
  // A row must name a parent, so a comment that has lost its own names itself, which matches no update.
  CASE WHEN parent:Post THEN -1 ELSE coalesce(parent.id, comment.id) END AS replyToCommentId,
  [(comment)-[:HAS_TAG]->(tag) | tag.id] AS tagIds
