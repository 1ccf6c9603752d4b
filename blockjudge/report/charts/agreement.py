from blockjudge.report.charts import paired_scores as paired_scores
