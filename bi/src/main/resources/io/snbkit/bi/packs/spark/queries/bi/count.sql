-- One aggregation counts all tables. The rows of zeros keep the label of a table that is empty.
SELECT label, sum(size) FROM (
  SELECT 'persons' AS label, 1 AS size FROM person
  UNION ALL SELECT 'forums', 1 FROM forum
  UNION ALL SELECT if(parent_id IS NULL, 'posts', 'comments'), 1 FROM message
  UNION ALL SELECT 'knows', 1 FROM knows WHERE person_id < friend_id
  UNION ALL SELECT 'hasMember', 1 FROM member
  UNION ALL SELECT 'hasModerator', 1 FROM moderated_forum
  UNION ALL SELECT 'likes', 1 FROM likes
  UNION ALL SELECT 'messageTags', 1 FROM message_tag
  UNION ALL SELECT 'forumTags', 1 FROM forum_tag
  UNION ALL SELECT 'hasInterest', 1 FROM interest
  UNION ALL SELECT 'studyAt', 1 FROM study
  UNION ALL SELECT 'workAt', 1 FROM job
  UNION ALL SELECT explode(array('persons', 'forums', 'posts', 'comments', 'knows', 'hasMember', 'hasModerator',
    'likes', 'messageTags', 'forumTags', 'hasInterest', 'studyAt', 'workAt')), 0
)
GROUP BY label
