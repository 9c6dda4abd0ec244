COPY Place (id, name, url, type) FROM (UNWIND $place AS row RETURN row.id, row.name, row.url, row.type);
COPY Organisation (id, type, name, url) FROM (UNWIND $organisation AS row RETURN row.id, row.type, row.name, row.url);
COPY TagClass (id, name, url) FROM (UNWIND $tagclass AS row RETURN row.id, row.name, row.url);
COPY Tag (id, name, url) FROM (UNWIND $tag AS row RETURN row.id, row.name, row.url);
COPY Person (id, firstName, lastName, gender, birthday, creationDate, locationIP, browserUsed) FROM (
  UNWIND $person AS row
  RETURN row.id, row.firstName, row.lastName, row.gender, row.birthday, row.creationDate, row.locationIP, row.browserUsed);
COPY Forum (id, title, creationDate) FROM (UNWIND $forum AS row RETURN row.id, row.title, row.creationDate);
COPY Message (id, isPost, imageFile, creationDate, locationIP, browserUsed, language, content, length) FROM (
  UNWIND $post AS row
  RETURN row.id, true, row.imageFile, row.creationDate, row.locationIP, row.browserUsed, row.language, row.content, row.length);
COPY Message (id, isPost, creationDate, locationIP, browserUsed, content, length) FROM (
  UNWIND $comment AS row
  RETURN row.id, false, row.creationDate, row.locationIP, row.browserUsed, row.content, row.length);

COPY IS_PART_OF FROM (UNWIND $place_isPartOf_place AS row RETURN row.sourceId, row.targetId);
COPY IS_SUBCLASS_OF FROM (UNWIND $tagclass_isSubclassOf_tagclass AS row RETURN row.sourceId, row.targetId);
COPY HAS_TYPE FROM (UNWIND $tag_hasType_tagclass AS row RETURN row.sourceId, row.targetId);
COPY IS_LOCATED_IN FROM (UNWIND $organisation_isLocatedIn_place AS row RETURN row.sourceId, row.targetId)
  (from = 'Organisation', to = 'Place');
COPY IS_LOCATED_IN FROM (UNWIND $person_isLocatedIn_place AS row RETURN row.sourceId, row.targetId)
  (from = 'Person', to = 'Place');
COPY HAS_INTEREST FROM (UNWIND $person_hasInterest_tag AS row RETURN row.sourceId, row.targetId);
COPY STUDY_AT (classYear) FROM (UNWIND $person_studyAt_organisation AS row RETURN row.sourceId, row.targetId, row.classYear);
COPY WORK_AT (workFrom) FROM (UNWIND $person_workAt_organisation AS row RETURN row.sourceId, row.targetId, row.workFrom);
COPY KNOWS (creationDate) FROM (UNWIND $person_knows_person AS row RETURN row.sourceId, row.targetId, row.creationDate);
COPY LIKES (creationDate) FROM (UNWIND $person_likes_post AS row RETURN row.sourceId, row.targetId, row.creationDate);
COPY LIKES (creationDate) FROM (UNWIND $person_likes_comment AS row RETURN row.sourceId, row.targetId, row.creationDate);
COPY HAS_MEMBER (joinDate) FROM (UNWIND $forum_hasMember_person AS row RETURN row.sourceId, row.targetId, row.joinDate);
COPY HAS_MODERATOR FROM (UNWIND $forum_hasModerator_person AS row RETURN row.sourceId, row.targetId);
COPY CONTAINER_OF FROM (UNWIND $forum_containerOf_post AS row RETURN row.sourceId, row.targetId);
COPY HAS_TAG FROM (UNWIND $forum_hasTag_tag AS row RETURN row.sourceId, row.targetId)
  (from = 'Forum', to = 'Tag');
COPY HAS_CREATOR FROM (UNWIND $post_hasCreator_person AS row RETURN row.sourceId, row.targetId);
COPY HAS_TAG FROM (UNWIND $post_hasTag_tag AS row RETURN row.sourceId, row.targetId)
  (from = 'Message', to = 'Tag');
COPY IS_LOCATED_IN FROM (UNWIND $post_isLocatedIn_place AS row RETURN row.sourceId, row.targetId)
  (from = 'Message', to = 'Place');
COPY HAS_CREATOR FROM (UNWIND $comment_hasCreator_person AS row RETURN row.sourceId, row.targetId);
COPY HAS_TAG FROM (UNWIND $comment_hasTag_tag AS row RETURN row.sourceId, row.targetId)
  (from = 'Message', to = 'Tag');
COPY IS_LOCATED_IN FROM (UNWIND $comment_isLocatedIn_place AS row RETURN row.sourceId, row.targetId)
  (from = 'Message', to = 'Place');
COPY REPLY_OF FROM (UNWIND $comment_replyOf_post AS row RETURN row.sourceId, row.targetId);
COPY REPLY_OF FROM (UNWIND $comment_replyOf_comment AS row RETURN row.sourceId, row.targetId);

UNWIND $person_email_emailaddress AS row
WITH row.personId AS personId, collect(row.email) AS emails
MATCH (person:Person {id: personId})
SET person.emails = list_concat(person.emails, emails);

UNWIND $person_speaks_language AS row
WITH row.personId AS personId, collect(row.language) AS languages
MATCH (person:Person {id: personId})
SET person.languages = list_concat(person.languages, languages);

CREATE (:Loaded {fingerprint: $fingerprint})
