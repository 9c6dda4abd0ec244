MATCH (author:Person {id: $authorPersonId}), (forum:Forum {id: $forumId}), (country:Place {id: $countryId})
CREATE (post:Message {id: $postId, isPost: true, imageFile: $imageFile, creationDate: $creationDate, locationIP: $locationIp,
    browserUsed: $browserUsed, language: $language, content: $content, length: $length, added: true}),
  (post)-[:HAS_CREATOR]->(author), (forum)-[:CONTAINER_OF]->(post), (post)-[:IS_LOCATED_IN]->(country)
RETURN post.id;

MATCH (post:Message {id: $postId}), (tag:Tag {id: $tagId})
CREATE (post)-[:HAS_TAG]->(tag)
RETURN tag.id
