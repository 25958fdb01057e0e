<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>sheetmine</name>
    <message>
      <location filename="../../engine/cli.py" />
      <source>The output could not be written ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli.py" />
      <source>There is no table “{name}”. The tables are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli.py" />
      <source>Wrote {path}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Kind</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Role</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Separator</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>First rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>Time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_output.py" />
      <source>{table} (the first {rows} of {all_rows})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_plan.py" />
      <source>Nothing had been run when the analysis was saved. Give --job.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/cli_plan.py" />
      <source>{problem} Give its place with {flag}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assessment.py" />
      <source>There is no accuracy: there are too many clusters and classes to match.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assessment.py" />
      <source>The silhouette is estimated from a sample of the rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Assigned rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Rows assigned to their nearest centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Clusters made from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>New categories, which match no centre, were found in: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>“{file}” has no rows to assign.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>The clusters were made with the column “{name}”, which “{file}” does not have.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>The column “{name}” of “{file}” does not hold numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/axes.py" />
      <source>“{name}” has {n} different values. A category column can have at most {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/axes.py" />
      <source>The column “{name}” has no values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>There are no rows to cluster. Check the filters on the Data tab.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>No column is chosen to cluster on. Choose columns of numbers or categories.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>Only numbers and categories can be clustered, not dates: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>Leave the dates out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>Use the category columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Left out: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Without a label column there is no accuracy, only the clusters' shape.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>The linkages that allow it use Gower distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Accuracy and runtime cover all repeats; other figures, the first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Left out as slow on {rows} rows: {methods}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Run the slow linkages too</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>{method}, random start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Comparison</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Seed</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Repeats</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>{share:.1%} right in {seconds:.3g} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>{seconds:.3g} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>{method}: {table}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Right of {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>The labelled rows that are in the cluster matched to their class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>The share of labelled rows that the best match of clusters to classes gets right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Mean accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Best accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Worst accuracy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Adjusted Rand</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>How far clusters and classes agree on pairs of rows: 1 is fully, 0 is by chance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>NMI</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Normalised mutual information: how much a cluster tells of the class, 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Silhouette (sampled)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Silhouette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>How much nearer rows are to their own cluster than to the next, from -1 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Sum of squares</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>The squared distances from the rows to their centres, added up. Less is tighter.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Runtime</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Median runtime</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Seconds from the prepared data to the clusters, without reading or scoring.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/distinct.py" />
      <source>There {n:is|are} only {n} distinct {n:row|rows}, too few for {k} clusters.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/distinct.py" />
      <source>Use k = {k}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Fill gaps with the median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Missing values in {n} {n:row|rows} were filled with the median, or the commonest category, of: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Every row has a missing value in one of: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>{n} {n:row was|rows were} left out for missing values in: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Leave “{name}” out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>The columns were scaled to z-scores, or “{name}” would have outweighed others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>A column with one value in every row has no effect: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>There is no accuracy: the label “{name}” has {n} classes, and it takes 1 to {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>{n} {n:spelling|spellings} of labels differed only in letter case or spaces, and {n:was|were} merged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>{n} {n:row has|rows have} no label, and {n:is|are} not in the accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>“{name}” is both a feature and the label, which flatters the accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>{method} of {rows} rows needs a table of distances that takes {size:,.2f} GB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>{method} works with Euclidean distance only, not with {metric} distance.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use Euclidean distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use average linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use Ward linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Link a sample of {n} rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>A random sample of {n} rows was linked. The others joined the nearest centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Without Gower distance, each category counts as a yes/no column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use average linkage with Gower distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>The centres were still moving at the limit of {n} {n:iteration|iterations}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>Allow {n} iterations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>{n} {n:outlier was|outliers were} trimmed: assigned to the nearest centre, but not counted in the centres or the sum of squares.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>No outlier was trimmed, as too few distinct rows would be left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>{n} {n:row is an outlier|rows are outliers}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>Trim the outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/memory.py" />
      <source>{need} The limit is {most} GB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/memory.py" />
      <source>{need} That much memory is not free.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/memory.py" />
      <source>{rows} rows of {width} numbers and categories take {size:,.2f} GB.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>{column} often {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>high {column}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>low {column}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>{traits}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>close to the average</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/projection.py" />
      <source>Component {n} ({share:.0%} of the variance)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/projection.py" />
      <source>{title} (× {unit:g})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Cluster {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>{share:.1%} ({right} of {rows})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Adjusted Rand index</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Outlier rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Numbering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Farther from the centre than the cluster's upper quartile plus {fence} interquartile ranges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>K-Prototypes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>K-Means</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Starting rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>({values})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Starting centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Trim outliers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Iterations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Iteration limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Distance</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Height of the cut</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Rows linked</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Step</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Joins</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>With</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>The distance between the two groups when they were joined.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Clusters left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Merges</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>group of step {step}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>{names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Scaling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Missing values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>By rising centre in “{name}”, then in the next columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Cluster</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Cluster name</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The straight-line distance from the row to its cluster's centre, after scaling.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Distance to centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>{title} (new)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Outlier</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Members</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Row in the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Share</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Description</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Where the centre is at least half a standard deviation from the overall mean.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Taken for</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The class matched to the row's cluster. Blank if that cluster has none.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Misassigned rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Other clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Confusion matrix</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Rows right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Precision</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The share of the cluster's labelled rows that belong to this class.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Recall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The share of the class's rows that are in its cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Precision and recall</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Automatic</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>No scaling</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Z-scores</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>From 0 to 1</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Leave the row out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Fill with the median</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Search for the best</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Random rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Chosen rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Typed centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Ward linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Average linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Complete linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Single linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Weighted linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Centroid linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Median linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Euclidean</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Manhattan</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Chebyshev</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Cosine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Gower</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The number of clusters must be 1 or more, not {k}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The seed must be from 0 to {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Each named centre must have one value for each column.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The outlier fence must be a number from 0 up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The iteration limit must be from 1 to 100,000.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The height of the cut must be a number from 0 up.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>A sample needs at least 2 rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The number of repeats must be from 1 to 1,000.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Search for the best start</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>k is {k}, but {n} starting {n:centre is|centres are} given.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Give the rows to start from, one for each cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>There is no row {row}. The rows are 1 to {last}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Row {row} has a missing value, so it cannot be a centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Give the centres to start from, one for each cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Each starting centre needs one value for each of: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>“{value}” is not a value of the column “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>A centre needs a number for “{name}”, not “{value}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Suggested k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Elbow</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Best silhouette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Recommended</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>The curves are estimated from a sample of the rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Reading</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Loading the algorithms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Preparing the data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Mining itemsets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Making rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Finding groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Recommending</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Clustering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Scoring</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Exporting</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/cells.py" />
      <source>{time:.3g} ms</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/cells.py" />
      <source>{time:,.2f} s</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/delimited.py" />
      <source>{rows} rows are too much for the clipboard. Select fewer, or export them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Source</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Pasted cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Yes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>No</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>{value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Made with {program} on {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>Analysis report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>{table}: no rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>Shown above: {rows} of {all_rows} rows and {columns} of {all_columns} columns. The exported workbook holds them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>Note</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>Time in seconds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>Sheets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>{n} {n:row|rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>{method}: {chart}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>The folder “{folder}” does not exist.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” is a file that this analysis reads, so it is not overwritten. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” is not a file. Choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” is open in Excel or another program, which left “{mark}” beside it. Close it there, or choose another name.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>The disk is full, so “{name}” was not written. Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” could not be written: it is open in Excel or another program, or it or its folder is read-only. Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” could not be written ({reason}). Nothing was changed.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>Summary</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>Charts</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>“{table}” is larger than a sheet, and continues on further ones.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>{n} {n:cell was|cells were} cut to Excel’s limit of {most} characters. A CSV file keeps them whole.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/write.py" />
      <source>“{name}” must end in one of: {endings}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/write.py" />
      <source>A CSV file holds one table, here “{table}”. A workbook also holds: {others}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/export/write.py" />
      <source>Excel opens only the first {most} rows of a CSV file. A workbook shows all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/kernel_cache.py" />
      <source>Preparing the algorithms for this computer (first use only)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/messages.py" />
      <source>, </source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>No rules were made: they need all the frequent itemsets, and there are more than {limit}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>No groups were made: more than {n} pairs are frequent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>No frequent pair reaches the minimum link strength.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>Link all frequent pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/baskets.py" />
      <source>{rows_in} {rows_in:row|rows} in, {rows_kept} kept: {baskets} {baskets:basket|baskets}, {items} {items:item|items}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/catalogue.py" />
      <source>The table of titles cannot be used. {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/catalogue.py" />
      <source>Go on without it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/catalogue.py" />
      <source>No column of “{name}” holds any of the items, such as {items}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/layouts.py" />
      <source>No column is left to hold the items. Check the layout and its columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/layouts.py" />
      <source>A log needs one column for the basket and another for the item.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/layouts.py" />
      <source>Read one basket a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>More than {limit} itemsets are in at least {count} {count:basket|baskets}. Every combination of the items that long baskets share is one, and the longest baskets ({keys}) hold up to {length} frequent items. Set a higher support or a maximum length, or ask for closed itemsets or groups.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>At most {n} items an itemset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Closed itemsets only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Raise the support to {n} baskets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Find groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>At a count of {count}, nothing is found to go together. A minimum support of {lower} {lower:basket|baskets} ({share:.2%}) gives itemsets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Lower the support to {n} {n:basket|baskets}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>No itemset of that kind has {n} items or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Show shorter itemsets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Every basket holds one item. Check which columns make the basket.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>No two items are together in {n} {n:basket|baskets}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>{size} items chain into one group. A minimum link strength of {strength} ({link}) gives {n} smaller {n:group|groups}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>The table has no rows to make baskets from.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>A blank in “{column}” continues the basket above it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} basket {n:key|keys} that differed from another only in letter case or spaces {n:was|were} merged with it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:row has|rows have} no basket and {n:was|were} left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Choose the column that holds the categories.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Use all items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:entry|entries} with no category {n:was|were} left out.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:spelling|spellings} of items that differed only in letter case or surrounding spaces {n:was|were} merged into the commonest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>These columns give no items: {columns}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:item has|items have} no title and {n:shows its id|show their ids}, such as {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:item has|items have} no category, such as {ids}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Keep baskets of one item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>No basket is left in the category “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Use all categories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>No basket holds two or more items.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>No basket holds an item. Check the layout and the item columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>FP-Growth</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Itemsets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum support</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Kind of itemset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Maximum length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>No limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Too many</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Link strength</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum link strength</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category starts with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Layout</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Basket columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Item columns</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Consecutive rows only</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>List separators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Ranges for numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Drop baskets of one item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Table of titles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Sheet of titles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Title column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Mine categories, not items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Rows kept</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Baskets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many baskets hold it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>The share of all baskets that hold it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many times more often the two are together than chance would have them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Of the baskets that hold either item, the share that hold both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Itemset</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Length</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many items it has.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Count</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Support</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Group</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Size</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many baskets hold any of its members.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Strongest pairs</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Its strongest links, each with the number of baskets that hold both items.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Group members</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Other item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many baskets hold both items.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Lift</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Jaccard</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Group links</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Basket</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>{names} and {n} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>{measure} at most {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>{measure} at least {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>“{item}” in the antecedent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>“{item}” in the consequent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>“{item}” on either side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>at least {length} items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>at most {length} items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>not redundant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Filtered rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>All rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>One item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>One or more items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Minimum confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Consequent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Rule filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Recommendations for each</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Baskets with one key pooled</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Recommended category</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>No rule reaches a confidence of {percent}%.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Lower the confidence to {confidence:.0%}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Raise the confidence to {confidence:.0%}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Allow only one consequent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Keep to itemsets of at most {length} items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Raise the minimum support to {count} baskets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>There are more than {limit} rules, so none were made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Confidence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Leverage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Conviction</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Kulczynski</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Fisher p</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The number of baskets that hold both sides of the rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The share of all baskets that hold both sides of the rule.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Of the baskets with the antecedent, the share that also hold the consequent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>How many times more often the two sides meet than they would by chance; 1 means no link.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The support less the support expected by chance; 0 means no link.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>How many times more often the rule would fail by chance; infinite if it never fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The mean of the confidences of the rule and of its reverse.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The chance that unrelated sides would meet at least this often (Fisher's exact test, one-sided).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/recommend.py" />
      <source>Choose a category column to recommend from one category.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/recommend.py" />
      <source>Recommend from any category</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The limit of a measure must be a number.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>A rule has at least 2 items.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The greatest length of a rule cannot be below the least.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The number of recommendations must be from 1 to {most}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The minimum confidence must be from 0 to 1 (0 % to 100 %).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Antecedent (if)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Consequent (then)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>For</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Rank</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Recommended item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Because of</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Item id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Recommendations</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>{both} of the {baskets} {baskets:basket|baskets} with {antecedent} also {both:holds|hold} {consequent}: {confidence:.1%}, against {usual:.3g}% of all baskets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>{others} and {last}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Holds the consequent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Baskets of the rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A log: one item a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>One basket a row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A list in one cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A 0/1 or yes/no sheet</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Attributes (column=value)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>All itemsets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Closed itemsets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Maximal itemsets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Numbers can be cut into 2 to 100 ranges.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A category must be at least 1 character long.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The minimum link strength must be 0 or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Give the minimum support as a count or as a share, not both.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The minimum support must be a count of 1 or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The minimum support must be above 0 and at most 1 (100%).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>An itemset's length must be 1 or more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The maximum length cannot be below the minimum length.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Largest count first; ties keep the order of the tree above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Largest count first; ties go by name, or by value for numbers.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Header table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Prefix path</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Conditional pattern base</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Itemsets found</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>{n} {n:node|nodes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>{shown} of {n} nodes are shown; + unfolds more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Click an item to see its prefix paths and its conditional tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>“{item}” is in {n} {n:node|nodes}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>{n} of them {n:is|are} shown.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>The dashed lines are its node links.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>The items are counted and ordered. The tree starts as an empty root.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>This prefix path counts {n}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Basket “{key}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Inserted in header order: {items}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Left out as too rare: {items}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” is no longer in “{folder}”, or cannot be read.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” has changed since the analysis was saved, so the results may differ.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” could not be opened ({reason}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” is not a saved analysis, or is damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” was saved by a newer version of Sheetmine (format {version}). Update Sheetmine to open it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>There is no setting called “{key}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” is damaged: {reason}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is not</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>starts with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>does not start with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>contains</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>does not contain</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is at least</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is at most</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is above</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is below</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is not missing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>{column} {condition}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>{column} {condition} “{value}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>“{value}” cannot be compared with the numbers or dates in “{column}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/finding.py" />
      <source>There is only a header, with no data rows under it: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/finding.py" />
      <source>Read it as data</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/arff.py" />
      <source>The ARFF file is cut short: it lacks @attribute or @data lines.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/arff.py" />
      <source>Data row {row} of the ARFF file has {found} values for {expected} attributes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/delimited.py" />
      <source>There is no data: the file or the pasted text is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/delimited.py" />
      <source>Keep each line in one cell</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/delimited.py" />
      <source>A quote on line {line} is never closed. The file may be cut short.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/limits.py" />
      <source>The file holds more than {limit} MB once unpacked, which is the most that Sheetmine reads. Save the rows and columns that you need as a smaller file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/limits.py" />
      <source>The table has {rows} {rows:row|rows} and {columns} {columns:column|columns}. Sheetmine reads up to {cells} cells, in up to {widest} columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/limits.py" />
      <source>The sheet reaches as far as {cell}, which makes more than the {cells} cells that Sheetmine reads. If a stray cell lies far from the table (Ctrl+End finds it), delete it and save the file again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/parquet.py" />
      <source>The Parquet file “{name}” is cut short or damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is empty.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is a PDF document, not a spreadsheet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” was not found. It may have been moved or deleted.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is locked by another program, or you lack permission to read it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” could not be read: {cause}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>The archive “{name}” is cut short or damaged.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is not a spreadsheet or a table.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is not text in the encoding {encoding}. Choose another encoding.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is a web page or an XML document. If Excel opens it, save it from there as an xlsx workbook.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>There is no sheet “{name}”. The sheets are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>The sheet “{name}” has no data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>“{name}” is password-protected. Open it in Excel and save a copy with no password.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>A sheet of “{name}” spans more than the {cells} cells that Sheetmine reads. If a stray cell lies far from the table, delete it and save the file again.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>“{name}” is cut short or damaged, or is not a workbook.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>The workbook is empty: none of its sheets has data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/load.py" />
      <source>No rows are left by the filter: {filter}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/load.py" />
      <source>Remove the filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/load.py" />
      <source>Filter: {filter}. It keeps {kept} of {before} rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The comma is the decimal mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The point is the decimal mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The month comes first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The day comes first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The first sheet with a table is “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Left out as a title, note or total: {count:row|rows} {rows}, starting with “{text}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Put the rows back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>No row of column names was found, so the first row is read as data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>These columns also have words among their values: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>“{name}” is read as text, because {count} of its cells are not numbers, such as “{text}” in row {row}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Read it as numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>In “{name}”, “{text}” in row {row} is not like the column's other values, and counts as missing.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>In “{name}”, {count} cells are not like the column's other values, and count as missing. The first is “{text}” in row {row}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>“{text}” in row {row} of “{name}” is ambiguous, and nothing in the table settles it. It was read as {value}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Use “{name}” as the label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>No column is the label, so clusters will have no accuracy.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>Give either a file or pasted cells.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>The separator must be one character, and no quote or line break.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>The decimal mark must be a point or a comma.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>There is no text encoding called “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../engine/tables/table.py" />
      <source>There is no column “{name}”. The columns are: {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>The data or the settings were changed after this result was made. The settings listed here are those that made it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>It holds {n} {n:row|rows}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Export the table</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Copied {n} {n:row|rows} with the header.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Save the picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Export all results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>results</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Save the report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>There is nothing to export yet. Run an analysis first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Drawing the pictures…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>It holds {tables} {tables:table|tables} and {charts} {charts:chart|charts} ({results}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>“{result}” is out of date, and is written with the settings that made it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Saved “{name}”.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Open it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting.py" />
      <source>Show the folder</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>Excel workbook</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>CSV file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>PNG picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>SVG drawing</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>Web page</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>PDF document</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>Sheetmine analysis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_dialogs.py" />
      <source>“{name}” already exists. Replace it?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/exporting_pictures.py" />
      <source>The export was stopped, because another file was opened.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/fields.py" />
      <source>Tick all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/fields.py" />
      <source>Tick only this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/form.py" />
      <source>{auto} ({value})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>An export is still being written. Discard it and quit?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Open…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Open a file (Ctrl+O)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Save report…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Save all results and charts as one HTML or PDF document (Ctrl+P)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Export all…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Save all results and charts as one Excel workbook (Ctrl+E)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;File</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;Analysis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;View</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;Help</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>About Sheetmine</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open recent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open a sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Paste cells</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save analysis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save analysis as…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Export all to a workbook…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save the report as HTML or PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Quit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Run</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Follow the system</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Light</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Dark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Theme</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Find what goes together, and what groups there are, in a spreadsheet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Something unexpected went wrong: {error}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>All {count} notes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Dismiss</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Read all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Copy details</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>Tables and saved analyses</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>All files</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>Open a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>There is nothing to paste. Copy some cells in your spreadsheet first.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>This analysis has changes that are not saved. Save them first?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/runner.py" />
      <source>There is not enough memory for this. Try fewer rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Iris flowers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>150 flowers of three species. Can clustering tell them apart? Data: Anderson, Fisher.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Asian football teams</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Sort 16 national teams into three tiers by their results. Figures: CPDA.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Library loans</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>A made-up log of about 10,000 loans. Which titles are borrowed together?</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Two rings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Made-up points, on which single linkage succeeds where K-Means fails.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Save the analysis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Open an analysis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Locate the file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Go on with it</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Go on with the data that is open</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Locate “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Cancel</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Progress</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Working…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Preparing the algorithms in the background…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>{name}: {rows} {rows:row|rows}, {columns} {columns:column|columns}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab_area.py" />
      <source>Hierarchical</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tab_area.py" />
      <source>Report</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>Choose the settings on the left, then press Run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>Run with these settings (Ctrl+R)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>Out of date: the data or the settings have changed since this result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>You could try:</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Profiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>New rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>No row is an outlier. A lower outlier fence, on the left, flags more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>{rule}: {n} {n:row|rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>{k} {k:cluster|clusters} of {rows} {rows:row|rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Accuracy {share:.1%} ({right} of {rows})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Silhouette {mean:.3f} (sampled)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Silhouette {mean:.3f}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Sum of squares {sse:,.8g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Columns and rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>As baskets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Right-click a cell to keep or drop the rows with its value.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Keep only the rows with this value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Drop the rows with this value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>{count} {count:row|rows}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>{kept} of {count} rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>{count} {count:column|columns}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Row</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>The row's number in the file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Number</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Date</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Text</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Feature</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Row name or id</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Ignored</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>How the cells are read. Click one to change it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Role in clustering</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Rows are clustered by the features, and the clusters are checked against the label. Baskets take no notice of roles. Click one to change it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Cells that are blank, or cannot be read as this kind.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Distinct</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>How many different values there are.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Range or commonest</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Spread</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>A histogram or, for text, the counts of the commonest values.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>{least} to {greatest}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Add filter</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Column to filter on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Condition</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>UTF-8</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>UTF-16</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Simplified Chinese (GBK)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Japanese (Shift-JIS)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Korean (EUC-KR)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Western (Windows-1252)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Central European (Windows-1250)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Cyrillic (Windows-1251)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Comma</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Semicolon</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Tab</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Bar</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Spaces</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Chinese comma</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>None: one cell a line</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Column names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Point, as in 1,234.5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Comma, as in 1.234,5</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Day first, as in 31/12</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Month first, as in 12/31</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Text encoding</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Change it if letters or Chinese characters look wrong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>What stands between the cells of a line.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>The table's first row holds</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Decimal mark</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Dates</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Keep titles, notes and totals</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Merge spellings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Items and labels that differ only in letter case or surrounding spaces are one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Keep only the rows where</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>{count} in “{name}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Spellings merged: {merges}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Auto</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>No label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Columns to cluster on</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Numbers and categories can be mixed. A ticked text column counts as categories.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Label to check against</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>The known answer, if there is one. It is used for the accuracy, not to cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Clusters (k)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Auto is the label's number of classes or, without a label, 3.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Scaling and missing values</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Automatic takes z-scores when one column is far more spread out than the others.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>A row with a missing value</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Outlier fence</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>A row is an outlier if its distance to its centre is more than {fence} interquartile ranges above its cluster's upper quartile.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Press Run to find what goes together.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Titles and categories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Itemsets, rules and groups</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{n} {n:itemset|itemsets}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{n} {n:rule|rules}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{n} {n:group|groups}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{preparation}. At count {count}: {found}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Recommend</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>FP-tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>A log. Item: {item}. Basket: consecutive rows of {keys}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>A log. Item: {item}. Basket: {keys}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Of the baskets with a rule's left side, the share that must hold its right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>A closed itemset is in more baskets than any larger set around it. A maximal one is in no larger frequent set. Rules and groups do not depend on this.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Make rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>One item on the right of a rule</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>An itemset is frequent if at least this many baskets hold it.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>or support</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>The same threshold as a share of all baskets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>Counting the itemsets…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>Expect more than {n} itemsets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>Expect {n} {n:itemset|itemsets}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Linkage</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>How the distance between two groups follows from those between their rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Automatic is Euclidean, or Gower where there are category columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Or cut at height</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Make every merge up to this height, and no higher one.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Press Run to link the rows into a tree.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Dendrogram</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Rows to link</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>All</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Link only a random sample. The other rows join the nearest cluster centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Decides which rows are drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>One row needs no merging.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Choose the columns and k, then press Run.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Suggest k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Try a range of k, and show the elbow and the silhouette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Trim outliers from the fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>They still get a cluster, but no longer pull its centre.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>The search finds the best clusters. The others run the textbook iterations.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Start from</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>The same seed always gives the same result.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Row numbers</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Use the selected rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Hold Ctrl and click the rows, in the table or on the plot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Click them on the plot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>One centre a line, with values for: {names}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>First select one row for each cluster, in the table or on the plot.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Click centre {n} of {k} on the plot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Press Compare to run K-Means and hierarchical clustering on the same columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Compare</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Side by side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Right and wrong</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>History</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>With k = {k}, the fastest: {fastest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>With k = {k}, the most accurate: {best} ({share:.1%}). The fastest: {fastest}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Compare K-Means with</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Run each method this often, and K-Means from random starts too.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>More settings</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>The same seed gives the same random choices.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Workbook…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Save the settings, tables and pictures of all results as one Excel workbook</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Web page or PDF…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Save all results as one web page or PDF</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Export all results as</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>{n} {n:row|rows}, prepared alike for every method</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_bars.py" />
      <source>The best is in colour. With ↓, less is better.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_bars.py" />
      <source>{measure} ↓</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Runs from every tab are listed here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{n} {n:run|runs}, with each stage's time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Select a run to see its settings.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Settings and figures. Select several runs to compare them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{facts}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{name}: {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Analysis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Settings and figures</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{analysis}, {time}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Setting or figure</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>Choose a label column and press Compare, to see which rows each method gets right.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>{right} of {rows} labelled rows are right ({share:.1%}).</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>No row is misassigned.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>Method: {method}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>Clusters side by side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>Across: {x}. Up: {y}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>{view} A sample of {n} rows is drawn.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>{method}: {share:.1%} right</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Item column</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Columns that make a basket</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Rows that agree in all the ticked columns are one basket.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Separators</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Each of these characters separates the items in a cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A column of numbers is cut into this many ranges of about equally many rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A basket is one visit: a run of rows with the same key.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>This changes support and confidence, as there are then fewer baskets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Items are shown by these titles. Two ids with one title stay two items.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A column such as a class number, to restrict the items by or to mine instead.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Whole</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A category is this many characters from the start of its cell.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A table with a row for each item: its id, and its title or category.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Titles from another file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Stop using that file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Its column of ids</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Tables ({patterns})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Open a table of titles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>None</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Only the items of this category are put in baskets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>All categories</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>{category} ({n} {n:entry|entries})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/cluster_names.py" />
      <source>Name the clusters</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram.py" />
      <source>Drag the dashed line to cut. Click a branch to select its rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_canvas.py" />
      <source>Drag the line up for fewer clusters, or down for more.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_canvas.py" />
      <source>{row}: {cluster}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_canvas.py" />
      <source>Step {step} makes a group of {n} rows, at height {height}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_painting.py" />
      <source>{cluster} ({n})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_painting.py" />
      <source>{n} rows, too many to name at this zoom</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_painting.py" />
      <source>{k} {k:cluster|clusters} at height {height:.4g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/breadcrumb.py" />
      <source>Whole tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/breadcrumb.py" />
      <source>The FP-tree of all baskets</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/breadcrumb.py" />
      <source>The conditional FP-tree of {items}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>Click to zoom in here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>{n} more {n:branch|branches}. Click to show the largest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>Every path starts here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>{n} {n:basket follows|baskets follow} this path: {items}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Conditional FP-tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Go deeper</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Explore this conditional tree in the large view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>It is empty: no item in the paths is frequent.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>The conditional pattern base: the paths above its nodes</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>The frequent itemsets that the conditional tree yields</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Pattern base</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Pattern base ({n})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Too many to list: only those with one more item are here. Go deeper for the rest.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Itemsets ({n})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Step through</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Build the tree one basket at a time</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Fold</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Show only the largest branches</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Unfold all</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Show every node</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Turn</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Put the root at the top, or on the left</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Building the tree…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>No item is frequent. Lower the minimum support.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/painting.py" />
      <source>root</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/picture.py" />
      <source>and {n} more</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Back</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Take the last basket out</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Next</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Put the next basket in</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Baskets in the tree</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>of {total}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>Find an item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>Press Enter to light the first match, and again for its nodes.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>No frequent item matches.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>No frequent items.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Network</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Split the large group: {link} {strength}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>No groups were made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>No two items are linked. Lower the support or the link strength.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>A frequent pair joins two items in a group only if it is at least this strong.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Lift is above 1 for items that attract each other. Jaccard runs from 0 to 1.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Select a group.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Only group {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Group {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/item_box.py" />
      <source>Pick an item</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Item frequencies</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>All items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Items, the most frequent first</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Minimum support: {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Frequent items: {n} of {all}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/itemsets.py" />
      <source>There are too many itemsets to list. See the note above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/itemsets.py" />
      <source>No itemset is frequent enough.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/itemsets.py" />
      <source>The most frequent sets of two or more items come first, single items last.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Trails of the centres</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Sum of squares by iteration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Iteration</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Play</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Drawing…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>The search for the best begins close to the answer. To watch the textbook algorithm, choose another start on the left.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Iteration {n} of {last}: sum of squares {sse:,.8g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Start: sum of squares {sse:,.8g}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Pause</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/members.py" />
      <source>{selected} of {rows} selected</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>Network of items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>There are no links to draw.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>{drawn} of {given} {given:rule|rules}; thicker is higher lift</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>{drawn} of {given} {given:pair|pairs}; thicker is stronger</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>{item}: in {count} {count:basket|baskets}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>Choose a file…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>Choose a file with the same columns, and each row gets its nearest cluster.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>Assign the rows of a file</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>{n} {n:row|rows} of “{file}”</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Copy</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Copy this picture</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Save…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Save this picture as PNG or SVG</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>{n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>Standard deviations below or above the mean of all rows</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>Cluster profiles</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>Name the clusters…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>There is nothing to show yet.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>Centres, in the original units</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>The map shows the largest clusters and the most telling columns.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Someone has</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Type or pick items, between commas</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Any category</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Pool each person's visits</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Recommend only items whose category starts with this</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Top items for everyone</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Baskets with the same key, dates aside, count as one</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Recommendations need rules, and none were made.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>No rule adds anything to any basket. Lower the support or confidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>For someone with {items}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>No item is called {names}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Type or pick items above to see what goes with them.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>No rule starts from these items. Add an item, or lower the confidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>Copy the selected rows, or else all, with the header</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>Export…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>Save all rows of this table as a workbook or CSV</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>There are no rows to show.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>any items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>If</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Then</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Either side</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Fewest items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Most items</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Hide redundant</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Clear</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Show all the rules again</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>any</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Hide a rule if one with part of its antecedent is at least as confident</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Measure to limit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Plot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>What is shown with the rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>No rules were made. Switch them on at the left, or see the note above.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>No rule passes the filter. Press Clear to see them all.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>There are no rules. Lower the minimum support or confidence.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>{kept} of {total} {total:rule|rules}, filtered: {conditions}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>{count} {count:rule|rules}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Export filtered…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Select a rule to see its baskets.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>{count} {count:basket|baskets} with the antecedent</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Support, confidence and lift of the rules</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Support (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Confidence (%)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Click a point, or Shift and drag</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>{count} more {count:rule is|rules are} here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>3D</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Show three directions, and drag to turn the view</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Lasso</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Draw round rows to select them (or drag with Shift)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>{letter} axis</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Show</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Colours, names and marks</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Colour by label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Row names</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Rows that disagree with their label</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Component {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>(none)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/details.py" />
      <source>Row {number}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/details.py" />
      <source>{column}: {value}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>Scatter plot</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>Disagree with label: {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>Outliers: {n}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>① Centre</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>Near 1, a row sits well in its cluster. Below 0, it is closer to another.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>A silhouette needs at least 2 clusters, and far fewer clusters than rows.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>Silhouette (dashed: the mean, {mean:.3f})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>Silhouette of a sample of {n} rows (dashed: the mean, {mean:.3f})</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Silhouette by k</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Mean silhouette</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Try k up to</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Click a curve to take any k.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>K-Means is run for each k in turn, to see which suits the data.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>The elbow is at k = {k}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>The silhouette is highest at k = {k}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Both curves point to k = {k}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>The two curves disagree. Recommended: k = {k}.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Try up to k = {k}</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Zoom out (mouse wheel)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Zoom in (mouse wheel)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Fit</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Fit the whole picture in the view (Home)</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>Open a spreadsheet…</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>Or try a sample</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>You can also drop an Excel or CSV file here.</source>
      <translation type="unfinished" />
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>Recent:</source>
      <translation type="unfinished" />
    </message>
  </context>
</TS>
