MATCH (:Place) RETURN 'place', count(*);
MATCH (:Organisation) RETURN 'organisation', count(*);
MATCH (:TagClass) RETURN 'tagclass', count(*);
MATCH (:Tag) RETURN 'tag', count(*);
MATCH (:Person) RETURN 'person', count(*);
MATCH (:Forum) RETURN 'forum', count(*);
MATCH (:Message {isPost: true}) RETURN 'post', count(*);
MATCH (:Message {isPost: false}) RETURN 'comment', count(*);

MATCH (:Place)-[:IS_PART_OF]->(:Place) RETURN 'place_isPartOf_place', count(*);
MATCH (:TagClass)-[:IS_SUBCLASS_OF]->(:TagClass) RETURN 'tagclass_isSubclassOf_tagclass', count(*);
MATCH (:Tag)-[:HAS_TYPE]->(:TagClass) RETURN 'tag_hasType_tagclass', count(*);
MATCH (:Organisation)-[:IS_LOCATED_IN]->(:Place) RETURN 'organisation_isLocatedIn_place', count(*);
MATCH (:Person)-[:IS_LOCATED_IN]->(:Place) RETURN 'person_isLocatedIn_place', count(*);
MATCH (:Person)-[:HAS_INTEREST]->(:Tag) RETURN 'person_hasInterest_tag', count(*);
MATCH (:Person)-[:STUDY_AT]->(:Organisation) RETURN 'person_studyAt_organisation', count(*);
MATCH (:Person)-[:WORK_AT]->(:Organisation) RETURN 'person_workAt_organisation', count(*);
MATCH (:Person)-[:KNOWS]->(:Person) RETURN 'person_knows_person', count(*);
MATCH (:Person)-[:LIKES]->(:Message {isPost: true}) RETURN 'person_likes_post', count(*);
MATCH (:Person)-[:LIKES]->(:Message {isPost: false}) RETURN 'person_likes_comment', count(*);
MATCH (:Forum)-[:HAS_MEMBER]->(:Person) RETURN 'forum_hasMember_person', count(*);
MATCH (:Forum)-[:HAS_MODERATOR]->(:Person) RETURN 'forum_hasModerator_person', count(*);
MATCH (:Forum)-[:CONTAINER_OF]->(:Message {isPost: true}) RETURN 'forum_containerOf_post', count(*);
MATCH (:Forum)-[:HAS_TAG]->(:Tag) RETURN 'forum_hasTag_tag', count(*);
MATCH (:Message {isPost: true})-[:HAS_CREATOR]->(:Person) RETURN 'post_hasCreator_person', count(*);
MATCH (:Message {isPost: true})-[:HAS_TAG]->(:Tag) RETURN 'post_hasTag_tag', count(*);
MATCH (:Message {isPost: true})-[:IS_LOCATED_IN]->(:Place) RETURN 'post_isLocatedIn_place', count(*);
MATCH (:Message {isPost: false})-[:HAS_CREATOR]->(:Person) RETURN 'comment_hasCreator_person', count(*);
MATCH (:Message {isPost: false})-[:HAS_TAG]->(:Tag) RETURN 'comment_hasTag_tag', count(*);
MATCH (:Message {isPost: false})-[:IS_LOCATED_IN]->(:Place) RETURN 'comment_isLocatedIn_place', count(*);
MATCH (:Message {isPost: false})-[:REPLY_OF]->(:Message {isPost: true}) RETURN 'comment_replyOf_post', count(*);
MATCH (:Message {isPost: false})-[:REPLY_OF]->(:Message {isPost: false}) RETURN 'comment_replyOf_comment', count(*);

MATCH (person:Person) UNWIND person.emails AS email RETURN 'person_email_emailaddress', count(*);
MATCH (person:Person) UNWIND person.languages AS language RETURN 'person_speaks_language', count(*)
