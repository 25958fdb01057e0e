<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
  <context>
    <name>sheetmine</name>
    <message>
      <location filename="../../engine/cli/commands.py" />
      <source>The output could not be written ({reason}).</source>
      <translation>无法写入输出（{reason}）。</translation>
    </message>
    <message>
      <location filename="../../engine/cli/commands.py" />
      <source>The cluster names {names} were not used: they are for another number of clusters, or for other columns.</source>
      <translation>未使用簇名称 {names}：它们对应的簇数或列与当前不同。</translation>
    </message>
    <message>
      <location filename="../../engine/cli/commands.py" />
      <source>There is no table “{name}”. The tables are: {names}.</source>
      <translation>没有名为“{name}”的表。现有的表：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/cli/commands.py" />
      <source>Wrote {path}.</source>
      <translation>已写入 {path}。</translation>
    </message>
    <message>
      <location filename="../../engine/cli/plan.py" />
      <source>Nothing had been run when the analysis was saved. Give --job.</source>
      <translation>保存该分析时尚未运行任何任务。请指定 --job。</translation>
    </message>
    <message>
      <location filename="../../engine/cli/plan.py" />
      <source>{problem} Give its place with {flag}.</source>
      <translation>{problem}请用 {flag} 指定其位置。</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Column</source>
      <translation>列</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Kind</source>
      <translation>类型</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Role</source>
      <translation>角色</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Missing</source>
      <translation>缺失</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Separator</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Cells</source>
      <translation>单元格</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Rows</source>
      <translation>行数</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Columns</source>
      <translation>列</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>First rows</source>
      <translation>前几行</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>Time</source>
      <translation>时间</translation>
    </message>
    <message>
      <location filename="../../engine/cli/text.py" />
      <source>{table} (the first {rows} of {all_rows})</source>
      <translation>{table}（共 {all_rows} 行，显示前 {rows} 行）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assessment.py" />
      <source>There is no accuracy: there are too many clusters and classes to match.</source>
      <translation>簇和类别太多，无法匹配，因此没有正确率。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assessment.py" />
      <source>The silhouette is estimated from a sample of the rows.</source>
      <translation>轮廓系数是抽样估计的。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Assigned rows</source>
      <translation>已分配的行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Rows assigned to their nearest centre</source>
      <translation>分配到最近质心的行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Clusters made from</source>
      <translation>聚类所用数据</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>New categories, which match no centre, were found in: {names}.</source>
      <translation>以下列中出现了不属于任何质心的新类别：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>“{file}” has no rows to assign.</source>
      <translation>“{file}”中没有可分配的行。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>The clusters were made with the column “{name}”, which “{file}” does not have.</source>
      <translation>聚类时用到了“{name}”列，但“{file}”中没有该列。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/assign.py" />
      <source>The column “{name}” of “{file}” does not hold numbers.</source>
      <translation>“{file}”的“{name}”列不是数值。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/axes.py" />
      <source>“{name}” has {n} different values. A category column can have at most {most}.</source>
      <translation>“{name}”有 {n} 个不同的值，而类别列最多只能有 {most} 个。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/axes.py" />
      <source>The column “{name}” has no values.</source>
      <translation>“{name}”列没有值。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/classes.py" />
      <source>There is no accuracy: the label “{name}” has {n} classes, and it takes 1 to {most}.</source>
      <translation>没有正确率：标签“{name}”有 {n} 个类别，而类别数须为 1 到 {most}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/classes.py" />
      <source>{n} {n:spelling|spellings} of labels differed only in letter case or spaces, and {n:was|were} merged.</source>
      <translation>标签中有 {n} 种写法仅大小写或空格不同，已合并。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/classes.py" />
      <source>{n} {n:row has|rows have} no label, and {n:is|are} not in the accuracy.</source>
      <translation>有 {n} 行没有标签，不计入正确率。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/classes.py" />
      <source>“{name}” is both a feature and the label, which flatters the accuracy.</source>
      <translation>“{name}”既是特征又是标签，会使正确率虚高。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>There are no rows to cluster. Check the filters on the Data tab.</source>
      <translation>没有可聚类的行。请检查“数据”选项卡中的筛选。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>No column is chosen to cluster on. Choose columns of numbers or categories.</source>
      <translation>尚未选择用于聚类的列。请选择数值列或类别列。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>No column holds numbers. Choose columns of categories to cluster on.</source>
      <translation>没有数值列。请选择用于聚类的类别列。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>Only numbers and categories can be clustered, not dates: {names}.</source>
      <translation>只有数值和类别可以聚类，日期不行：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>Leave the dates out</source>
      <translation>排除日期列</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/columns.py" />
      <source>Use the category columns</source>
      <translation>使用类别列</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Left out: {reason}</source>
      <translation>已跳过：{reason}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Without a label column there is no accuracy, only the clusters' shape.</source>
      <translation>没有标签列就没有正确率，只能评价簇的形状。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>The linkages that allow it use Gower distance.</source>
      <translation>支持 Gower 距离的连接方法使用了该距离。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Accuracy and runtime cover all repeats; other figures, the first.</source>
      <translation>正确率和运行时间涵盖所有重复，其他指标取自第一次。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Left out as slow on {rows} rows: {methods}.</source>
      <translation>以下方法处理 {rows} 行较慢，已跳过：{methods}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>Run the slow linkages too</source>
      <translation>也运行较慢的连接方法</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison.py" />
      <source>{method}, random start</source>
      <translation>{method}（随机初始）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Comparison</source>
      <translation>对比</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Clusters</source>
      <translation>簇</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Repeats</source>
      <translation>重复次数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>{share:.1%} right in {seconds:.3g} s</source>
      <translation>正确率 {share:.1%}，用时 {seconds:.3g} 秒</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>{seconds:.3g} s</source>
      <translation>{seconds:.3g} 秒</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Right of {n}</source>
      <translation>正确数（共 {n}）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>The labelled rows that are in the cluster matched to their class.</source>
      <translation>有标签的行中，落在其类别所对应簇内的行数。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>The share of labelled rows that the best match of clusters to classes gets right.</source>
      <translation>将簇与类别作最佳匹配后，有标签的行中分对的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Accuracy</source>
      <translation>正确率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Mean accuracy</source>
      <translation>平均正确率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Best accuracy</source>
      <translation>最高正确率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Worst accuracy</source>
      <translation>最低正确率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Adjusted Rand</source>
      <translation>调整兰德指数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>How far clusters and classes agree on pairs of rows: 1 is fully, 0 is by chance.</source>
      <translation>簇与类别在每一对行上的一致程度：1 为完全一致，0 为随机水平。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>NMI</source>
      <translation>NMI</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Normalised mutual information: how much a cluster tells of the class, 0 to 1.</source>
      <translation>标准化互信息：由簇能得知多少类别信息，取值 0 到 1。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Silhouette (sampled)</source>
      <translation>轮廓系数（抽样）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Silhouette</source>
      <translation>轮廓系数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>How much nearer rows are to their own cluster than to the next, from -1 to 1.</source>
      <translation>各行离本簇比离相邻簇近多少，取值 -1 到 1。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Sum of squares</source>
      <translation>误差平方和</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>The squared distances from the rows to their centres, added up. Less is tighter.</source>
      <translation>各行到其质心的距离的平方之和。越小越紧凑。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Runtime</source>
      <translation>运行时间</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Median runtime</source>
      <translation>运行时间中位数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/comparison_result.py" />
      <source>Seconds from the prepared data to the clusters, without reading or scoring.</source>
      <translation>从准备好的数据到得出簇所用的秒数，不含读取和评分。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/distinct.py" />
      <source>There {n:is|are} only {n} distinct {n:row|rows}, too few for {k} clusters.</source>
      <translation>只有 {n} 个互不相同的行，不足以分成 {k} 个簇。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/distinct.py" />
      <source>Use k = {k}</source>
      <translation>使用 k = {k}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Fill gaps with the median</source>
      <translation>用中位数填补缺失值</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Missing values in {n} {n:row|rows} were filled with the median, or the commonest category, of: {columns}.</source>
      <translation>有 {n} 行的缺失值已用中位数或最常见的类别填补，涉及列：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Every row has a missing value in one of: {columns}.</source>
      <translation>每一行在以下某列中都有缺失值：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>{n} {n:row was|rows were} left out for missing values in: {columns}.</source>
      <translation>有 {n} 行因缺失值被排除，涉及列：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>Leave “{name}” out</source>
      <translation>排除“{name}”</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>The columns were scaled to z-scores, or “{name}” would have outweighed others.</source>
      <translation>各列已作 Z 分数标准化，否则“{name}”的影响会盖过其他列。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/features.py" />
      <source>A column with one value in every row has no effect: {names}.</source>
      <translation>所有行取值都相同的列不起作用：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>{method} of {rows} rows needs a table of distances that takes {size:,.2f} GB.</source>
      <translation>对 {rows} 行使用{method}需要 {size:,.2f} GB 的距离矩阵。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>{method} works with Euclidean distance only, not with {metric} distance.</source>
      <translation>{method}只能使用欧氏距离，不能使用{metric}距离。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use Euclidean distance</source>
      <translation>使用欧氏距离</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use average linkage</source>
      <translation>使用平均连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use Ward linkage</source>
      <translation>使用 Ward 连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Link a sample of {n} rows</source>
      <translation>抽取 {n} 行来聚类</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>A random sample of {n} rows was linked. The others joined the nearest centre.</source>
      <translation>随机抽取了 {n} 行作层次聚类，其余各行归入最近的质心。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Link all rows</source>
      <translation>使用全部行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Without Gower distance, each category counts as a yes/no column.</source>
      <translation>不使用 Gower 距离时，每个类别按一个“是/否”列计算。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/hierarchical.py" />
      <source>Use average linkage with Gower distance</source>
      <translation>使用平均连接和 Gower 距离</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>The centres were still moving at the limit of {n} {n:iteration|iterations}.</source>
      <translation>达到 {n} 次迭代的上限时，质心仍在移动。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>Allow {n} iterations</source>
      <translation>允许迭代 {n} 次</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>{n} {n:outlier was|outliers were} trimmed: assigned to the nearest centre, but left out of the scaling, the centres, the silhouette and the sum of squares.</source>
      <translation>已剔除 {n} 个离群点：它们仍归入最近的质心，但不参与标准化、质心、轮廓系数和误差平方和的计算。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>No outlier was trimmed, as too few distinct rows would be left.</source>
      <translation>未剔除离群点，否则剩下的不同行太少。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>{n} {n:row is an outlier|rows are outliers}.</source>
      <translation>有 {n} 行是离群点。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/k_means.py" />
      <source>Trim the outliers</source>
      <translation>剔除离群点</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/memory.py" />
      <source>{need} The limit is {most} GB.</source>
      <translation>{need}上限为 {most} GB。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/memory.py" />
      <source>{need} That much memory is not free.</source>
      <translation>{need}可用内存不足。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/memory.py" />
      <source>{rows} rows of {width} numbers and categories take {size:,.2f} GB.</source>
      <translation>{rows} 行、每行 {width} 个数值和类别，需占用 {size:,.2f} GB。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>{column} often {value}</source>
      <translation>{column} 多为 {value}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>high {column}</source>
      <translation>{column} 偏高</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>low {column}</source>
      <translation>{column} 偏低</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>{traits}</source>
      <translation>{traits}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/profiles.py" />
      <source>close to the average</source>
      <translation>接近平均水平</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/projection.py" />
      <source>Component {n} ({share:.0%} of the variance)</source>
      <translation>主成分 {n}（占方差 {share:.0%}）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/projection.py" />
      <source>{title} (equal values spread out)</source>
      <translation>{title}（相同值已散开）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/projection.py" />
      <source>{title} (× {unit:g})</source>
      <translation>{title}（× {unit:g}）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Cluster {number}</source>
      <translation>簇 {number}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>{share:.1%} ({right} of {rows})</source>
      <translation>{share:.1%}（{right}/{rows}）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Adjusted Rand index</source>
      <translation>调整兰德指数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Outliers</source>
      <translation>离群点</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Outlier rule</source>
      <translation>离群点判定规则</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Numbering</source>
      <translation>编号方式</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Farther from the centre than the cluster's upper quartile plus {fence} interquartile ranges</source>
      <translation>到质心的距离超过本簇上四分位数加 {fence} 倍四分位距</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>K-Prototypes</source>
      <translation>K-Prototypes</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>K-Means</source>
      <translation>K-Means</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Starting rows</source>
      <translation>初始行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>({values})</source>
      <translation>（{values}）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Starting centres</source>
      <translation>初始质心</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Trim outliers</source>
      <translation>剔除离群点</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Start</source>
      <translation>初始化</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Iterations</source>
      <translation>迭代</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Iteration limit</source>
      <translation>迭代次数上限</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Height of the cut</source>
      <translation>切割高度</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Rows linked</source>
      <translation>参与合并的行数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>{names}</source>
      <translation>{names}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Scaling</source>
      <translation>标准化</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Missing values</source>
      <translation>缺失值</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>Label</source>
      <translation>标签</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result.py" />
      <source>By rising centre in “{name}”, then in the next columns</source>
      <translation>按质心的“{name}”值升序，相同时看后续各列</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Cluster</source>
      <translation>簇</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Cluster name</source>
      <translation>簇名称</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The straight-line distance from the row to its cluster's centre, after scaling.</source>
      <translation>标准化后，该行到本簇质心的直线距离。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Distance to centre</source>
      <translation>到质心的距离</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>{title} (new)</source>
      <translation>{title}（新）</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Outlier</source>
      <translation>离群点</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Members</source>
      <translation>成员</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Row in the file</source>
      <translation>文件中的行号</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Description</source>
      <translation>描述</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Where the centre is at least half a standard deviation from the overall mean.</source>
      <translation>质心与总体均值相差至少半个标准差的列。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Centres</source>
      <translation>质心</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The class matched to the row's cluster, or the cluster itself if it has none.</source>
      <translation>该行所在簇对应的类别；若没有对应类别，则显示该簇。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Assigned to</source>
      <translation>被分到</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Misassigned rows</source>
      <translation>分错的行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Other clusters</source>
      <translation>其他簇</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Confusion matrix</source>
      <translation>混淆矩阵</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Assigned to {name}</source>
      <translation>被分到 {name}</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Rows right</source>
      <translation>正确行数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The share of the cluster's labelled rows that belong to this class.</source>
      <translation>该簇有标签的行中，属于此类别的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The share of the class's rows that are in its cluster.</source>
      <translation>该类别的行中，落在对应簇内的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Precision and recall</source>
      <translation>精确率与召回率</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>First group</source>
      <translation>第一组</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Second group</source>
      <translation>第二组</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Height</source>
      <translation>高度</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>The distance between the two groups when they were joined.</source>
      <translation>两组合并时彼此的距离。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Clusters left</source>
      <translation>剩余簇数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>Merges</source>
      <translation>合并过程</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/result_tables.py" />
      <source>group of step {step}</source>
      <translation>第 {step} 步所得的组</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Automatic</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>No scaling</source>
      <translation>不标准化</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Z-scores</source>
      <translation>Z 分数</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>From 0 to 1</source>
      <translation>缩放到 0 至 1</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Leave the row out</source>
      <translation>排除该行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Fill with the median</source>
      <translation>用中位数填补</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Search for the best</source>
      <translation>搜索最优解</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Random rows</source>
      <translation>随机选行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Chosen rows</source>
      <translation>指定行</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Typed centres</source>
      <translation>输入质心</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Ward linkage</source>
      <translation>Ward 连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Average linkage</source>
      <translation>平均连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Complete linkage</source>
      <translation>全连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Single linkage</source>
      <translation>单连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Weighted linkage</source>
      <translation>加权连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Centroid linkage</source>
      <translation>质心连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Median linkage</source>
      <translation>中位数连接</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Euclidean</source>
      <translation>欧氏</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Manhattan</source>
      <translation>曼哈顿</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Chebyshev</source>
      <translation>切比雪夫</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Cosine</source>
      <translation>余弦</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Gower</source>
      <translation>Gower</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The number of clusters must be 1 or more, not {k}.</source>
      <translation>簇数至少为 1，不能是 {k}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The seed must be from 0 to {most}.</source>
      <translation>随机种子须在 0 到 {most} 之间。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>Each named centre must have one value for each column.</source>
      <translation>每个已命名的质心在每一列上都须有一个值。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The outlier threshold must be a number from 0 up.</source>
      <translation>离群点阈值须是不小于 0 的数。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The iteration limit must be from 1 to 100,000.</source>
      <translation>迭代次数上限须在 1 到 100,000 之间。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The height of the cut must be a number from 0 up.</source>
      <translation>切割高度须是不小于 0 的数。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>A sample needs at least 2 rows.</source>
      <translation>样本至少需要 2 行。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/settings.py" />
      <source>The number of repeats must be from 1 to 1,000.</source>
      <translation>重复次数须在 1 到 1,000 之间。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Search for the best start</source>
      <translation>搜索最优初始质心</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>k is {k}, but {n} starting {n:centre is|centres are} given.</source>
      <translation>k 为 {k}，但给出了 {n} 个初始质心。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Give the rows to start from, one for each cluster.</source>
      <translation>请指定初始行，每个簇一行。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>There is no row {row}. The rows are 1 to {last}.</source>
      <translation>没有序号为 {row} 的行。序号范围是 1 到 {last}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Row {row} has a missing value, so it cannot be a centre.</source>
      <translation>序号为 {row} 的行有缺失值，不能作为质心。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Give the centres to start from, one for each cluster.</source>
      <translation>请给出初始质心，每个簇一个。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>Each starting centre needs one value for each of: {names}.</source>
      <translation>每个初始质心在以下各列上都需要一个值：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>“{value}” is not a value of the column “{name}”.</source>
      <translation>“{value}”不是“{name}”列中的值。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/starts.py" />
      <source>A centre needs a number for “{name}”, not “{value}”.</source>
      <translation>质心的“{name}”须是数值，不能是“{value}”。</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Suggested k</source>
      <translation>建议的 k</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Elbow</source>
      <translation>肘部</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Best silhouette</source>
      <translation>轮廓系数最高</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <location filename="../../engine/clustering/suggest.py" />
      <source>The curves are estimated from a sample of the rows.</source>
      <translation>曲线是抽样估计的。</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Reading</source>
      <translation>读取</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Loading the algorithms</source>
      <translation>加载算法</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Preparing the data</source>
      <translation>准备数据</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Mining itemsets</source>
      <translation>挖掘项集</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Making rules</source>
      <translation>生成规则</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Finding groups</source>
      <translation>查找关联组</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Recommending</source>
      <translation>生成推荐</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Clustering</source>
      <translation>聚类</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Scoring</source>
      <translation>评分</translation>
    </message>
    <message>
      <location filename="../../engine/control.py" />
      <source>Exporting</source>
      <translation>导出</translation>
    </message>
    <message>
      <location filename="../../engine/export/cells.py" />
      <source>{time:.3g} ms</source>
      <translation>{time:.3g} 毫秒</translation>
    </message>
    <message>
      <location filename="../../engine/export/cells.py" />
      <source>{time:,.2f} s</source>
      <translation>{time:,.2f} 秒</translation>
    </message>
    <message>
      <location filename="../../engine/export/delimited.py" />
      <source>{rows} rows are too much for the clipboard. Select fewer, or export them.</source>
      <translation>{rows} 行超出了剪贴板的容量。请少选一些，或改用导出。</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Source</source>
      <translation>数据源</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Pasted cells</source>
      <translation>粘贴的单元格</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Sheet</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>No</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>{value}</source>
      <translation>{value}</translation>
    </message>
    <message>
      <location filename="../../engine/export/document.py" />
      <source>Made with {program} on {time}</source>
      <translation>由 {program} 生成于 {time}</translation>
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>Analysis report</source>
      <translation>分析报告</translation>
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>{table}: no rows.</source>
      <translation>{table}：没有数据行。</translation>
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>the first {n} of {all} rows</source>
      <translation>{all} 行中的前 {n} 行</translation>
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>{n} of {all} columns</source>
      <translation>{all} 列中的 {n} 列</translation>
    </message>
    <message>
      <location filename="../../engine/export/report.py" />
      <source>Shown here: {parts}. The exported workbook holds them all.</source>
      <translation>此处显示：{parts}。完整内容见导出的工作簿。</translation>
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>Note</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>Time in seconds</source>
      <translation>用时（秒）</translation>
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>Sheets</source>
      <translation>工作表</translation>
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>{n} {n:row|rows}</source>
      <translation>{n} 行</translation>
    </message>
    <message>
      <location filename="../../engine/export/summary.py" />
      <source>{method}: {chart}</source>
      <translation>{method}：{chart}</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>The folder “{folder}” does not exist.</source>
      <translation>文件夹“{folder}”不存在。</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” is a file that this analysis reads, so it is not overwritten. Choose another name.</source>
      <translation>“{name}”是本分析读取的文件，不会被覆盖。请换一个文件名。</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” is not a file. Choose another name.</source>
      <translation>“{name}”不是文件。请换一个文件名。</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” is open in Excel or another program, which left “{mark}” beside it. Close it there, or choose another name.</source>
      <translation>“{name}”已在 Excel 或其他程序中打开（旁边留有“{mark}”）。请先关闭它，或换一个文件名。</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>The disk is full, so “{name}” was not written. Nothing was changed.</source>
      <translation>磁盘已满，未能写入“{name}”。未作任何更改。</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” could not be written: it is open in Excel or another program, or it or its folder is read-only. Nothing was changed.</source>
      <translation>无法写入“{name}”：它已在 Excel 或其他程序中打开，或者它或所在文件夹为只读。未作任何更改。</translation>
    </message>
    <message>
      <location filename="../../engine/export/target.py" />
      <source>“{name}” could not be written ({reason}). Nothing was changed.</source>
      <translation>无法写入“{name}”（{reason}）。未作任何更改。</translation>
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>Summary</source>
      <translation>摘要</translation>
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>Charts</source>
      <translation>图表</translation>
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>“{table}” is larger than a sheet, and continues on further ones.</source>
      <translation>“{table}”超出一张工作表的容量，已续写到后面的工作表。</translation>
    </message>
    <message>
      <location filename="../../engine/export/workbook.py" />
      <source>{n} {n:cell was|cells were} cut to Excel’s limit of {most} characters. A CSV file keeps them whole.</source>
      <translation>有 {n} 个单元格被截断到 Excel 的上限 {most} 个字符。CSV 文件可保留完整内容。</translation>
    </message>
    <message>
      <location filename="../../engine/export/write.py" />
      <source>“{name}” must end in one of: {endings}.</source>
      <translation>“{name}”的扩展名须是以下之一：{endings}。</translation>
    </message>
    <message>
      <location filename="../../engine/export/write.py" />
      <source>A CSV file holds one table, here “{table}”. A workbook also holds: {others}.</source>
      <translation>CSV 文件只能存一张表，这里是“{table}”。工作簿还会包含：{others}。</translation>
    </message>
    <message>
      <location filename="../../engine/export/write.py" />
      <source>Excel opens only the first {most} rows of a CSV file. A workbook shows all.</source>
      <translation>Excel 只能打开 CSV 文件的前 {most} 行。导出为工作簿可查看全部。</translation>
    </message>
    <message>
      <location filename="../../engine/kernel_cache.py" />
      <source>Preparing the algorithms for this computer (first use only)</source>
      <translation>正在为本机准备算法（仅首次使用时）</translation>
    </message>
    <message>
      <location filename="../../engine/messages.py" />
      <source>, </source>
      <translation>、</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>No rules were made: they need all the frequent itemsets, and there are more than {limit}.</source>
      <translation>未生成规则：生成规则需要全部频繁项集，而其数量超过了 {limit} 个。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>No groups were made: more than {n} pairs are frequent.</source>
      <translation>未生成关联组：频繁项对超过了 {n} 个。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>No frequent pair reaches the minimum link strength.</source>
      <translation>没有频繁项对达到最小关联强度。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/analysis.py" />
      <source>Link all frequent pairs</source>
      <translation>连接所有频繁项对</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/baskets.py" />
      <source>{rows_in} {rows_in:row|rows} in, {rows_kept} kept: {baskets} {baskets:basket|baskets}, {items} {items:item|items}</source>
      <translation>读入 {rows_in} 行，保留 {rows_kept} 行：{baskets} 个购物篮，{items} 个项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/catalogue.py" />
      <source>The table of titles cannot be used. {cause}</source>
      <translation>无法使用名称表。{cause}</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/catalogue.py" />
      <source>Go on without it</source>
      <translation>不用它，继续</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/catalogue.py" />
      <source>No column of “{name}” holds any of the items, such as {items}.</source>
      <translation>“{name}”中没有任何一列含有这些项，例如 {items}。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/layouts.py" />
      <source>No column is left to hold the items. Check the layout and its columns.</source>
      <translation>没有可作为项的列。请检查数据布局及所选的列。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/layouts.py" />
      <source>A log needs one column for the basket and another for the item.</source>
      <translation>流水记录需要一列表示购物篮，另一列表示项。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/layouts.py" />
      <source>Read one basket a row</source>
      <translation>按每行一个购物篮读取</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>More than {limit} itemsets are in at least {count} {count:basket|baskets}. Every combination of the items that long baskets share is one, and the longest baskets ({keys}) hold up to {length} frequent items. Set a higher support or a maximum length, or ask for closed itemsets or groups.</source>
      <translation>出现在至少 {count} 个购物篮中的项集超过了 {limit} 个。大购物篮共有的项，其每种组合都是一个项集，而最大的购物篮（{keys}）含有多达 {length} 个频繁项。请提高支持度或设置最大长度，也可以只求闭项集或关联组。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>At most {n} items an itemset</source>
      <translation>每个项集最多 {n} 项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Closed itemsets only</source>
      <translation>只求闭项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Find groups</source>
      <translation>查找关联组</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Items do go together, but only in closed or maximal itemsets of more than {n} {n:item|items}.</source>
      <translation>确有一起出现的项，但相应的闭项集或极大项集都超过 {n} 项。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Show all itemsets</source>
      <translation>显示所有项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>At a count of {count}, nothing is found to go together. A minimum support of {lower} {lower:basket|baskets} ({share:.2%}) gives itemsets.</source>
      <translation>最小计数为 {count} 时，没有发现一起出现的项。最小支持度降到 {lower} 个购物篮（{share:.2%}）即可得到项集。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Lower the support to {n} {n:basket|baskets}</source>
      <translation>将支持度降到 {n} 个购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>No itemset of that kind has {n} items or more.</source>
      <translation>此类项集中没有达到 {n} 项的。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Show shorter itemsets</source>
      <translation>显示更短的项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Every basket holds one item. Check which columns make the basket.</source>
      <translation>每个购物篮都只有一项。请检查购物篮由哪些列确定。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>No two items are together in {n} {n:basket|baskets}.</source>
      <translation>没有任何两项同时出现在 {n} 个购物篮中。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>{size} items chain into one group. A minimum link strength of {strength} ({link}) gives {n} smaller {n:group|groups}.</source>
      <translation>有 {size} 个项连成了一个组。将最小关联强度设为 {strength}（{link}）可得到 {n} 个较小的组。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Lower the confidence to {confidence:.0%}</source>
      <translation>将置信度降到 {confidence:.0%}</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/offers.py" />
      <source>Raise the support to {n} baskets</source>
      <translation>将支持度提高到 {n} 个购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>The table has no rows to make baskets from.</source>
      <translation>表中没有可组成购物篮的行。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>A blank in “{column}” continues the basket above it.</source>
      <translation>“{column}”中的空白单元格视为与上一行同属一个购物篮。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} basket {n:key|keys} that differed from another only in letter case or spaces {n:was|were} merged with it.</source>
      <translation>有 {n} 个购物篮标识与其他标识仅大小写或空格不同，已合并。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:row has|rows have} no basket and {n:was|were} left out.</source>
      <translation>有 {n} 行不属于任何购物篮，已排除。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Choose the column that holds the categories.</source>
      <translation>请选择分类所在的列。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Use all items</source>
      <translation>使用所有项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:entry|entries} with no category {n:was|were} left out.</source>
      <translation>有 {n} 条记录没有分类，已排除。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:spelling|spellings} of items that differed only in letter case or surrounding spaces {n:was|were} merged into the commonest.</source>
      <translation>项的名称中有 {n} 种写法仅大小写或首尾空格不同，已并入最常见的写法。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:row has|rows have} no item and {n:was|were} left out.</source>
      <translation>有 {n} 行不含任何项，已排除。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>These columns give no items: {columns}.</source>
      <translation>以下列没有产生任何项：{columns}。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:item has|items have} no title and {n:shows its id|show their ids}, such as {ids}.</source>
      <translation>有 {n} 个项没有名称，以编号显示，例如 {ids}。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>{n} {n:item has|items have} no category, such as {ids}.</source>
      <translation>有 {n} 个项没有分类，例如 {ids}。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Keep baskets of one item</source>
      <translation>保留只有一项的购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>No basket is left in the category “{name}”.</source>
      <translation>分类“{name}”中没有剩余的购物篮。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>Use all categories</source>
      <translation>使用所有分类</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>No basket holds two or more items.</source>
      <translation>没有购物篮含有两项或更多。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/preparation.py" />
      <source>No basket holds an item. Check the layout and the item columns.</source>
      <translation>所有购物篮都是空的。请检查数据布局和项所在的列。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>FP-Growth</source>
      <translation>FP-Growth</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Itemsets</source>
      <translation>频繁项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum count</source>
      <translation>最小计数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum support</source>
      <translation>最小支持度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Kind of itemset</source>
      <translation>项集类型</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum length</source>
      <translation>最小长度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Maximum length</source>
      <translation>最大长度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>No limit</source>
      <translation>不限</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Too many</source>
      <translation>过多</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Link strength</source>
      <translation>关联强度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Minimum link strength</source>
      <translation>最小关联强度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Groups</source>
      <translation>关联组</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category</source>
      <translation>分类</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category starts with</source>
      <translation>分类开头是</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Layout</source>
      <translation>数据布局</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Basket columns</source>
      <translation>购物篮列</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Item columns</source>
      <translation>项所在的列</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>All</source>
      <translation>全部</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Consecutive rows only</source>
      <translation>仅限连续的行</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>List separators</source>
      <translation>列表分隔符</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Ranges for numbers</source>
      <translation>数值分段数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Drop baskets of one item</source>
      <translation>去掉只有一项的购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Table of titles</source>
      <translation>名称表</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Sheet of titles</source>
      <translation>名称所在工作表</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Title column</source>
      <translation>名称列</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category column</source>
      <translation>分类列</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Mine categories, not items</source>
      <translation>挖掘分类而非单项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Category length</source>
      <translation>分类长度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Rows kept</source>
      <translation>保留的行数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Baskets</source>
      <translation>购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result.py" />
      <source>Items</source>
      <translation>项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many baskets hold it.</source>
      <translation>含有它的购物篮个数。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>The share of all baskets that hold it.</source>
      <translation>含有它的购物篮占全部购物篮的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many times more often the two are together than chance would have them.</source>
      <translation>两者一起出现的频率是随机情况下的多少倍。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Of the baskets that hold either item, the share that hold both.</source>
      <translation>在含有任一项的购物篮中，同时含有两项的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Itemset</source>
      <translation>项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Length</source>
      <translation>长度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many items it has.</source>
      <translation>所含的项数。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Count</source>
      <translation>计数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Support</source>
      <translation>支持度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Group</source>
      <translation>组</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Size</source>
      <translation>项数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many baskets hold any of its members.</source>
      <translation>含有该组任一成员的购物篮个数。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Strongest pairs</source>
      <translation>最强项对</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Its strongest links, each with the number of baskets that hold both items.</source>
      <translation>组内最强的关联，以及同时含有这两项的购物篮个数。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Group members</source>
      <translation>关联组成员</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Item</source>
      <translation>项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Other item</source>
      <translation>另一项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>How many baskets hold both items.</source>
      <translation>同时含有这两项的购物篮个数。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Lift</source>
      <translation>提升度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Jaccard</source>
      <translation>Jaccard 系数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Group links</source>
      <translation>组内关联</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Basket</source>
      <translation>购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>Id</source>
      <translation>编号</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/result_tables.py" />
      <source>{names} and {n} more</source>
      <translation>{names}，另有 {n} 项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/advice.py" />
      <source>For someone with {items}.</source>
      <translation>为已有 {items} 的人推荐。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/advice.py" />
      <source>An example, for someone with {item}.</source>
      <translation>示例：为已有 {item} 的人推荐。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/advice.py" />
      <source>No item is called {names}.</source>
      <translation>没有名为 {names} 的项。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>{measure} at most {value}</source>
      <translation>{measure}不高于 {value}</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>{measure} at least {value}</source>
      <translation>{measure}不低于 {value}</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>“{item}” in the antecedent</source>
      <translation>前件含“{item}”</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>“{item}” in the consequent</source>
      <translation>后件含“{item}”</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>“{item}” on either side</source>
      <translation>任一侧含“{item}”</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>at least {length} items</source>
      <translation>至少 {length} 项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>at most {length} items</source>
      <translation>至多 {length} 项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/filters.py" />
      <source>not redundant</source>
      <translation>非冗余</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Rules</source>
      <translation>规则</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Filtered rules</source>
      <translation>筛选后的规则</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>All rules</source>
      <translation>全部规则</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>One item</source>
      <translation>一项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>One or more items</source>
      <translation>一项或多项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Minimum confidence</source>
      <translation>最小置信度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Consequent</source>
      <translation>后件</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Rule filter</source>
      <translation>规则筛选</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Recommendations for each</source>
      <translation>每人推荐数</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Baskets with one key pooled</source>
      <translation>合并同一标识的购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>Recommended category</source>
      <translation>推荐的分类</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/findings.py" />
      <source>No rule reaches a confidence of {percent}%.</source>
      <translation>没有规则的置信度达到 {percent}%。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Raise the confidence to {confidence:.0%}</source>
      <translation>将置信度提高到 {confidence:.0%}</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Allow only one consequent</source>
      <translation>后件只允许一项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>Keep to itemsets of at most {length} items</source>
      <translation>只用至多 {length} 项的项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/making.py" />
      <source>There are more than {limit} rules, so none were made.</source>
      <translation>规则超过了 {limit} 条，因此未生成。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Confidence</source>
      <translation>置信度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Leverage</source>
      <translation>杠杆率</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Conviction</source>
      <translation>确信度</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Kulczynski</source>
      <translation>Kulczynski</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Fisher p</source>
      <translation>Fisher p 值</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The number of baskets that hold both sides of the rule.</source>
      <translation>同时含有规则两侧的购物篮个数。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The share of all baskets that hold both sides of the rule.</source>
      <translation>同时含有规则两侧的购物篮占全部购物篮的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>Of the baskets with the antecedent, the share that also hold the consequent.</source>
      <translation>在含有前件的购物篮中，也含有后件的比例。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>How many times more often the two sides meet than they would by chance; 1 means no link.</source>
      <translation>两侧一起出现的频率是随机情况下的多少倍；1 表示无关联。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The support less the support expected by chance; 0 means no link.</source>
      <translation>支持度减去随机情况下的期望支持度；0 表示无关联。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>How many times more often the rule would fail by chance; infinite if it never fails.</source>
      <translation>随机情况下规则失效的频率是实际的多少倍；从不失效则为无穷大。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The mean of the confidences of the rule and of its reverse.</source>
      <translation>规则与其反向规则的置信度的平均值。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/measures.py" />
      <source>The chance that unrelated sides would meet at least this often (Fisher's exact test, one-sided).</source>
      <translation>两侧互不相关时，一起出现的次数不少于此的概率（Fisher 精确检验，单侧）。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/recommend.py" />
      <source>Choose a category column to recommend from one category.</source>
      <translation>要只推荐某一分类，请先选择分类列。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/recommend.py" />
      <source>Recommend from any category</source>
      <translation>从所有分类中推荐</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The limit of a measure must be a number.</source>
      <translation>指标的界限须是数值。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>A rule has at least 2 items.</source>
      <translation>一条规则至少有 2 项。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The greatest length of a rule cannot be below the least.</source>
      <translation>规则的最大长度不能小于最小长度。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The number of recommendations must be from 1 to {most}.</source>
      <translation>推荐数须在 1 到 {most} 之间。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/settings.py" />
      <source>The minimum confidence must be from 0 to 1 (0 % to 100 %).</source>
      <translation>最小置信度须在 0 到 1（0% 到 100%）之间。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Antecedent (if)</source>
      <translation>前件（如果）</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Consequent (then)</source>
      <translation>后件（那么）</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>For</source>
      <translation>推荐给</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Rank</source>
      <translation>排名</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Recommended item</source>
      <translation>推荐项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Because of</source>
      <translation>依据</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Item id</source>
      <translation>项编号</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Recommendations</source>
      <translation>推荐结果</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>{both} of the {baskets} {baskets:basket|baskets} with {antecedent} also {both:holds|hold} {consequent}: {confidence:.1%}, against {usual:.3g}% of all baskets.</source>
      <translation>含有 {antecedent} 的 {baskets} 个购物篮中，有 {both} 个也含有 {consequent}，占 {confidence:.1%}；在全部购物篮中，这一比例为 {usual:.3g}%。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>{others} and {last}</source>
      <translation>{others} 和 {last}</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Holds the consequent</source>
      <translation>含有后件</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/rules/tables.py" />
      <source>Baskets of the rule</source>
      <translation>规则涉及的购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A log: one item a row</source>
      <translation>流水记录：每行一项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>One basket a row</source>
      <translation>每行一个购物篮</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A list in one cell</source>
      <translation>一个单元格列出多项</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A 0/1 or yes/no sheet</source>
      <translation>0/1 或“是/否”表</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Attributes (column=value)</source>
      <translation>属性表：列=值</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>All itemsets</source>
      <translation>全部项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Closed itemsets</source>
      <translation>闭项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Maximal itemsets</source>
      <translation>极大项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Numbers can be cut into 2 to 100 ranges.</source>
      <translation>数值可分为 2 到 100 段。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>A category must be at least 1 character long.</source>
      <translation>分类长度至少为 1 个字符。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The minimum link strength must be 0 or more.</source>
      <translation>最小关联强度不能小于 0。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>Give the minimum support as a count or as a share, not both.</source>
      <translation>最小支持度只能用计数或比例中的一种给出。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The minimum support must be a count of 1 or more.</source>
      <translation>最小支持度计数至少为 1。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The minimum support must be above 0 and at most 1 (100%).</source>
      <translation>最小支持度须大于 0 且不超过 1（100%）。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>An itemset's length must be 1 or more.</source>
      <translation>项集长度至少为 1。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/settings.py" />
      <source>The maximum length cannot be below the minimum length.</source>
      <translation>最大长度不能小于最小长度。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Largest count first; ties keep the order of the tree above.</source>
      <translation>按计数降序；计数相同时沿用上层树的顺序。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Largest count first; ties go by name, or by value for numbers.</source>
      <translation>按计数降序；计数相同时按名称排，数字按大小排。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Header table</source>
      <translation>项头表</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Prefix path</source>
      <translation>前缀路径</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Conditional pattern base</source>
      <translation>条件模式基</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_levels.py" />
      <source>Itemsets found</source>
      <translation>找到的项集</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>{n} {n:node|nodes}.</source>
      <translation>共 {n} 个节点。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>{shown} of {n} nodes are shown; + unfolds more.</source>
      <translation>已显示 {n} 个节点中的 {shown} 个，单击 + 展开更多。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Click an item to see its prefix paths and its conditional tree.</source>
      <translation>单击某一项，查看其前缀路径和条件 FP 树。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>“{item}” is in {n} {n:node|nodes}.</source>
      <translation>“{item}”出现在 {n} 个节点中。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>{n} of them {n:is|are} shown.</source>
      <translation>已显示其中 {n} 个。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>The dashed lines are its node links.</source>
      <translation>虚线是它的节点链。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>The items are counted and ordered. The tree starts as an empty root.</source>
      <translation>各项已计数并排序。树从空的根节点开始。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>This prefix path counts {n}.</source>
      <translation>这条前缀路径的计数为 {n}。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Basket “{key}”.</source>
      <translation>购物篮“{key}”。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Inserted in header order: {items}.</source>
      <translation>按项头表顺序插入：{items}。</translation>
    </message>
    <message>
      <location filename="../../engine/patterns/tree_scene.py" />
      <source>Left out as too rare: {items}.</source>
      <translation>因不频繁而略去：{items}。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” is no longer in “{folder}”, or cannot be read.</source>
      <translation>“{name}”已不在“{folder}”中，或无法读取。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” has changed since the analysis was saved, so the results may differ.</source>
      <translation>“{name}”在保存分析后有过改动，结果可能不同。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” could not be opened ({reason}).</source>
      <translation>无法打开“{name}”（{reason}）。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” is not a saved analysis, or is damaged.</source>
      <translation>“{name}”不是已保存的分析，或已损坏。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” was saved by a newer version of Sheetmine (format {version}). Update Sheetmine to open it.</source>
      <translation>“{name}”由更新版本的 Sheetmine 保存（格式 {version}）。请升级 Sheetmine 后再打开。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>There is no setting called “{key}”.</source>
      <translation>没有名为“{key}”的设置。</translation>
    </message>
    <message>
      <location filename="../../engine/saved.py" />
      <source>“{name}” is damaged: {reason}</source>
      <translation>“{name}”已损坏：{reason}</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is</source>
      <translation>等于</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is not</source>
      <translation>不等于</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>starts with</source>
      <translation>开头是</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>does not start with</source>
      <translation>开头不是</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>contains</source>
      <translation>包含</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>does not contain</source>
      <translation>不包含</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is at least</source>
      <translation>大于或等于</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is at most</source>
      <translation>小于或等于</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is above</source>
      <translation>大于</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is below</source>
      <translation>小于</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is missing</source>
      <translation>为空</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>is not missing</source>
      <translation>不为空</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>{column} {condition}</source>
      <translation>{column} {condition}</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>{column} {condition} “{value}”</source>
      <translation>{column} {condition}“{value}”</translation>
    </message>
    <message>
      <location filename="../../engine/tables/filters.py" />
      <source>“{value}” cannot be compared with the numbers or dates in “{column}”.</source>
      <translation>“{value}”无法与“{column}”中的数值或日期比较。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/finding.py" />
      <source>There is only a header, with no data rows under it: {names}.</source>
      <translation>只有标题行，下面没有数据行：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/finding.py" />
      <source>Read it as data</source>
      <translation>将其作为数据读取</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/arff.py" />
      <source>The ARFF file is cut short: it lacks @attribute or @data lines.</source>
      <translation>ARFF 文件不完整：缺少 @attribute 或 @data 行。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/arff.py" />
      <source>Data row {row} of the ARFF file has {found} values for {expected} attributes.</source>
      <translation>ARFF 文件的第 {row} 个数据行有 {found} 个值，而属性有 {expected} 个。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/delimited.py" />
      <source>There is no data: the file or the pasted text is empty.</source>
      <translation>没有数据：文件或粘贴的文本是空的。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/delimited.py" />
      <source>Keep each line in one cell</source>
      <translation>每行作为一个单元格</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/delimited.py" />
      <source>A quote on line {line} is never closed. The file may be cut short.</source>
      <translation>第 {line} 行的引号没有闭合。文件可能不完整。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/limits.py" />
      <source>The file holds more than {limit} MB once unpacked, which is the most that Sheetmine reads. Save the rows and columns that you need as a smaller file.</source>
      <translation>文件解压后超过 {limit} MB，超出了 Sheetmine 的读取上限。请将需要的行和列另存为较小的文件。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/limits.py" />
      <source>The table has {rows} {rows:row|rows} and {columns} {columns:column|columns}. Sheetmine reads up to {cells} cells, in up to {widest} columns.</source>
      <translation>该表有 {rows} 行、{columns} 列。Sheetmine 最多读取 {cells} 个单元格、{widest} 列。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/limits.py" />
      <source>The sheet reaches as far as {cell}, which is too large an area to read. If a stray cell lies far from the table (Ctrl+End finds it), delete it and save the file again.</source>
      <translation>工作表一直延伸到 {cell}，区域过大，无法读取。如果远离表格处有多余的单元格（按 Ctrl+End 可找到），请删除后重新保存。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/parquet.py" />
      <source>The Parquet file “{name}” is cut short or damaged.</source>
      <translation>Parquet 文件“{name}”不完整或已损坏。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is empty.</source>
      <translation>“{name}”是空的。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is a PDF document, not a spreadsheet.</source>
      <translation>“{name}”是 PDF 文档，不是电子表格。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is a folder, not a file.</source>
      <translation>“{name}”是文件夹，不是文件。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” was not found. It may have been moved or deleted.</source>
      <translation>找不到“{name}”。它可能已被移动或删除。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is locked by another program, or you lack permission to read it.</source>
      <translation>“{name}”被其他程序锁定，或者您没有读取权限。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” could not be read: {cause}</source>
      <translation>无法读取“{name}”：{cause}</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>The archive “{name}” is cut short or damaged.</source>
      <translation>压缩包“{name}”不完整或已损坏。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is cut short: it ends in the middle of a character.</source>
      <translation>“{name}”不完整：它在一个字符的中间结束。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is not text in the encoding {encoding}. Choose another encoding.</source>
      <translation>“{name}”不是 {encoding} 编码的文本。请选择其他编码。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is not a spreadsheet or a table.</source>
      <translation>“{name}”不是电子表格或数据表。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/reader.py" />
      <source>“{name}” is a web page or an XML document. If Excel opens it, save it from there as an xlsx workbook.</source>
      <translation>“{name}”是网页或 XML 文档。如果 Excel 能打开它，请在 Excel 中另存为 xlsx 工作簿。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>There is no sheet “{name}”. The sheets are: {names}.</source>
      <translation>没有名为“{name}”的工作表。现有的工作表：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>The sheet “{name}” has no data.</source>
      <translation>工作表“{name}”中没有数据。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>“{name}” is password-protected. Open it in Excel and save a copy with no password.</source>
      <translation>“{name}”受密码保护。请在 Excel 中打开，另存一份没有密码的副本。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>A sheet of “{name}” spans more than the {cells} cells that Sheetmine reads. If a stray cell lies far from the table, delete it and save the file again.</source>
      <translation>“{name}”中有工作表超过了 Sheetmine 可读取的 {cells} 个单元格。如果远离表格处有多余的单元格，请删除后重新保存。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>“{name}” is cut short or damaged, or is not a workbook.</source>
      <translation>“{name}”不完整、已损坏，或不是工作簿。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/formats/workbook.py" />
      <source>The workbook is empty: none of its sheets has data.</source>
      <translation>工作簿是空的：所有工作表都没有数据。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/load.py" />
      <source>No rows are left by the filter: {filter}.</source>
      <translation>筛选后没有剩余的行：{filter}。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/load.py" />
      <source>Remove the filter</source>
      <translation>清除筛选</translation>
    </message>
    <message>
      <location filename="../../engine/tables/load.py" />
      <source>Filter: {filter}. It keeps {kept} of {before} rows.</source>
      <translation>筛选：{filter}。保留了 {before} 行中的 {kept} 行。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The comma is the decimal mark</source>
      <translation>逗号是小数点</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The point is the decimal mark</source>
      <translation>句点是小数点</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The month comes first</source>
      <translation>月在前</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The day comes first</source>
      <translation>日在前</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>The first sheet with a table is “{name}”.</source>
      <translation>第一张含有表格的工作表是“{name}”。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Left out as a title, note or total: {count:row|rows} {rows}, starting with “{text}”.</source>
      <translation>第 {rows} 行被视为标题、备注或合计，已排除，开头是“{text}”。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Put the rows back</source>
      <translation>恢复这些行</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>No row of column names was found, so the first row is read as data.</source>
      <translation>未找到列名所在的行，因此第一行按数据读取。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>These columns also have words among their values: {names}.</source>
      <translation>以下列的值中还夹有文字：{names}。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>“{name}” is read as text, because {count} of its cells are not numbers, such as “{text}” in row {row}.</source>
      <translation>“{name}”按文本读取，因为其中有 {count} 个单元格不是数值，例如第 {row} 行的“{text}”。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Read it as numbers</source>
      <translation>按数值读取</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>In “{name}”, “{text}” in row {row} is not like the column's other values, and counts as missing.</source>
      <translation>“{name}”第 {row} 行的“{text}”与该列其他值不同类，按缺失值处理。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>In “{name}”, {count} cells are not like the column's other values, and count as missing. The first is “{text}” in row {row}.</source>
      <translation>“{name}”中有 {count} 个单元格与该列其他值不同类，按缺失值处理。第一个是第 {row} 行的“{text}”。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>“{text}” in row {row} of “{name}” is ambiguous, and nothing in the table settles it. It was read as {value}.</source>
      <translation>“{name}”第 {row} 行的“{text}”有歧义，且无法根据表中内容判断。已读作 {value}。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>Use “{name}” as the label</source>
      <translation>将“{name}”用作标签</translation>
    </message>
    <message>
      <location filename="../../engine/tables/notes.py" />
      <source>No column is the label. One is needed only to check clusters against classes.</source>
      <translation>没有标签列。只有用已知类别检验聚类时才需要它。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>Give either a file or pasted cells.</source>
      <translation>请提供文件或粘贴的单元格，二者选一。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>The separator must be one character, and no quote or line break.</source>
      <translation>分隔符须是单个字符，且不能是引号或换行符。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>The decimal mark must be a point or a comma.</source>
      <translation>小数点须是句点或逗号。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/settings.py" />
      <source>There is no text encoding called “{name}”.</source>
      <translation>没有名为“{name}”的文本编码。</translation>
    </message>
    <message>
      <location filename="../../engine/tables/table.py" />
      <source>There is no column “{name}”. The columns are: {names}.</source>
      <translation>没有名为“{name}”的列。现有的列：{names}。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>There is nothing to export yet. Run an analysis first.</source>
      <translation>还没有可导出的内容。请先运行分析。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>The data or the settings were changed after this result was made. The settings listed here are those that made it.</source>
      <translation>得出此结果后，数据或设置已有改动。这里列出的是得出该结果时的设置。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>It holds {n} {n:row|rows}.</source>
      <translation>共 {n} 行。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Export the table</source>
      <translation>导出表格</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Copied {n} {n:row|rows} with the header.</source>
      <translation>已复制 {n} 行及标题行。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Copied the picture.</source>
      <translation>已复制图片。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Save the picture</source>
      <translation>保存图片</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Export all results</source>
      <translation>导出全部结果</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>results</source>
      <translation>结果</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Save the report</source>
      <translation>保存报告</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>report</source>
      <translation>报告</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>“{result}” is out of date, and is written with the settings that made it.</source>
      <translation>“{result}”已过期，按得出它时的设置写入。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>It holds {tables} {tables:table|tables} and {charts} {charts:chart|charts} ({results}).</source>
      <translation>其中有 {tables} 张表和 {charts} 张图表（{results}）。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Saved “{name}”.</source>
      <translation>已保存“{name}”。</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Open it</source>
      <translation>打开</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/actions.py" />
      <source>Show the folder</source>
      <translation>打开所在文件夹</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>Excel workbook</source>
      <translation>Excel 工作簿</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>CSV file</source>
      <translation>CSV 文件</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>PNG picture</source>
      <translation>PNG 图片</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>SVG drawing</source>
      <translation>SVG 矢量图</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>Web page</source>
      <translation>网页</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>PDF document</source>
      <translation>PDF 文档</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>Sheetmine analysis</source>
      <translation>Sheetmine 分析</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/dialogs.py" />
      <source>“{name}” already exists. Replace it?</source>
      <translation>“{name}”已存在。要替换它吗？</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/pictures.py" />
      <source>Drawing the pictures</source>
      <translation>绘图</translation>
    </message>
    <message>
      <location filename="../../gui/exporting/pictures.py" />
      <source>The export was stopped, because another file was opened.</source>
      <translation>已打开另一个文件，导出因此停止。</translation>
    </message>
    <message>
      <location filename="../../gui/fields.py" />
      <source>Tick all</source>
      <translation>全选</translation>
    </message>
    <message>
      <location filename="../../gui/fields.py" />
      <source>Tick only this</source>
      <translation>只选此项</translation>
    </message>
    <message>
      <location filename="../../gui/form.py" />
      <source>Auto</source>
      <translation>自动</translation>
    </message>
    <message>
      <location filename="../../gui/form.py" />
      <source>{auto} ({value})</source>
      <translation>{auto}（{value}）</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>An export is still being written. Discard it and quit?</source>
      <translation>导出尚未完成。要放弃导出并退出吗？</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Open…</source>
      <translation>打开…</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Open a file (Ctrl+O)</source>
      <translation>打开文件 (Ctrl+O)</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Save report…</source>
      <translation>保存报告…</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Save all results and charts as one HTML or PDF document (Ctrl+P)</source>
      <translation>将全部结果和图表保存为一个 HTML 或 PDF 文档 (Ctrl+P)</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Export all…</source>
      <translation>全部导出…</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>Save all results and charts as one Excel workbook (Ctrl+E)</source>
      <translation>将全部结果和图表保存为一个 Excel 工作簿 (Ctrl+E)</translation>
    </message>
    <message>
      <location filename="../../gui/main_window.py" />
      <source>The file has changed since it was opened. Its new contents are now in use.</source>
      <translation>文件在打开后有过改动，现已改用新内容。</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;File</source>
      <translation>文件(&amp;F)</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;Analysis</source>
      <translation>分析(&amp;A)</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;View</source>
      <translation>视图(&amp;V)</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>&amp;Help</source>
      <translation>帮助(&amp;H)</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>About Sheetmine</source>
      <translation>关于 Sheetmine</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open recent</source>
      <translation>最近打开</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Open a sample</source>
      <translation>打开示例</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Paste cells</source>
      <translation>粘贴单元格</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save analysis</source>
      <translation>保存分析</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save analysis as…</source>
      <translation>分析另存为…</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Export all to a workbook…</source>
      <translation>全部导出到工作簿…</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Save the report as HTML or PDF…</source>
      <translation>将报告保存为 HTML 或 PDF…</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Quit</source>
      <translation>退出</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Run</source>
      <translation>运行</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Follow the system</source>
      <translation>跟随系统</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Light</source>
      <translation>浅色</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Dark</source>
      <translation>深色</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Theme</source>
      <translation>主题</translation>
    </message>
    <message>
      <location filename="../../gui/menus.py" />
      <source>Find what goes together, and what groups there are, in a spreadsheet.</source>
      <translation>从电子表格中发现哪些东西常一起出现，以及数据可以分成哪几类。</translation>
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Something unexpected went wrong: {error}</source>
      <translation>发生意外错误：{error}</translation>
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Notes</source>
      <translation>说明</translation>
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>All {count} notes</source>
      <translation>全部 {count} 条说明</translation>
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Dismiss</source>
      <translation>关闭</translation>
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Read all</source>
      <translation>查看全部</translation>
    </message>
    <message>
      <location filename="../../gui/notices.py" />
      <source>Copy details</source>
      <translation>复制详细信息</translation>
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>Tables and saved analyses</source>
      <translation>表格和已保存的分析</translation>
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>All files</source>
      <translation>所有文件</translation>
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>Open a file</source>
      <translation>打开文件</translation>
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>There is nothing to paste. Copy some cells in your spreadsheet first.</source>
      <translation>没有可粘贴的内容。请先在电子表格中复制一些单元格。</translation>
    </message>
    <message>
      <location filename="../../gui/opening.py" />
      <source>This analysis has changes that are not saved. Save them first?</source>
      <translation>此分析有未保存的更改。要先保存吗？</translation>
    </message>
    <message>
      <location filename="../../gui/runner.py" />
      <source>There is not enough memory for this. Try fewer rows.</source>
      <translation>内存不足。请减少行数后再试。</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Iris flowers</source>
      <translation>鸢尾花</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>150 flowers of three species. Can clustering tell them apart? Data: Anderson, Fisher.</source>
      <translation>三个品种的 150 朵花，聚类能把它们分开吗？数据：Anderson、Fisher。</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Asian football teams</source>
      <translation>亚洲足球队</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Sort 16 national teams into three tiers by their results. Figures: CPDA.</source>
      <translation>根据比赛成绩，把 16 支国家队分成三档。数据：CPDA。</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Library loans</source>
      <translation>图书借阅</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>A made-up log of about 10,000 loans. Which titles are borrowed together?</source>
      <translation>约 10,000 条虚构的借阅记录。哪些书常被一起借阅？</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Two rings</source>
      <translation>两个圆环</translation>
    </message>
    <message>
      <location filename="../../gui/samples.py" />
      <source>Made-up points, on which single linkage succeeds where K-Means fails.</source>
      <translation>虚构的点：K-Means 分不开，单连接却可以。</translation>
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Save the analysis</source>
      <translation>保存分析</translation>
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Locate the file…</source>
      <translation>查找文件…</translation>
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Go on with it</source>
      <translation>仍然使用它</translation>
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Go on with the data that is open</source>
      <translation>使用当前打开的数据</translation>
    </message>
    <message>
      <location filename="../../gui/saving.py" />
      <source>Locate “{name}”</source>
      <translation>查找“{name}”</translation>
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Cancel</source>
      <translation>取消</translation>
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Progress</source>
      <translation>进度</translation>
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Working…</source>
      <translation>正在处理…</translation>
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>Preparing the algorithms in the background…</source>
      <translation>正在后台准备算法…</translation>
    </message>
    <message>
      <location filename="../../gui/status.py" />
      <source>{name}: {rows} {rows:row|rows}, {columns} {columns:column|columns}</source>
      <translation>{name}：{rows} 行，{columns} 列</translation>
    </message>
    <message>
      <location filename="../../gui/tab_area.py" />
      <source>Hierarchical</source>
      <translation>层次聚类</translation>
    </message>
    <message>
      <location filename="../../gui/tab_area.py" />
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>Choose the settings on the left, then press Run.</source>
      <translation>在左侧选好设置，然后单击“运行”。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>Run with these settings (Ctrl+R)</source>
      <translation>按这些设置运行 (Ctrl+R)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>You could try:</source>
      <translation>可以试试：</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/analysis_tab.py" />
      <source>Out of date: the data or the settings have changed since this result.</source>
      <translation>结果已过期：数据或设置已有改动。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Profiles</source>
      <translation>簇特征</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>New rows</source>
      <translation>新数据</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>No row is an outlier. A lower outlier threshold, on the left, flags more.</source>
      <translation>没有离群点。在左侧调低离群点阈值可标出更多。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>{rule}: {n} {n:row|rows}</source>
      <translation>{rule}：{n} 行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>{k} {k:cluster|clusters} of {rows} {rows:row|rows}</source>
      <translation>{rows} 行分为 {k} 个簇</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Accuracy {share:.1%} ({right} of {rows})</source>
      <translation>正确率 {share:.1%}（{right}/{rows}）</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Silhouette {mean:.3f} (sampled)</source>
      <translation>轮廓系数 {mean:.3f}（抽样）</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Silhouette {mean:.3f}</source>
      <translation>轮廓系数 {mean:.3f}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/cluster_pages.py" />
      <source>Sum of squares {sse:,.8g}</source>
      <translation>误差平方和 {sse:,.8g}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>As baskets</source>
      <translation>购物篮预览</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Columns and rows</source>
      <translation>列与行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Right-click a cell to keep or drop the rows with its value.</source>
      <translation>右键单击单元格，可保留或排除含该值的行。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Keep only the rows where {filter}</source>
      <translation>只保留 {filter} 的行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Drop the rows where {filter}</source>
      <translation>排除 {filter} 的行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>{count} {count:row|rows}</source>
      <translation>{count} 行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>{kept} of {count} rows</source>
      <translation>{count} 行中的 {kept} 行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>{count} {count:column|columns}</source>
      <translation>{count} 列</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>Row</source>
      <translation>行号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data.py" />
      <source>The row's number in the file</source>
      <translation>该行在文件中的行号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Number</source>
      <translation>数值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Date</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Text</source>
      <translation>文本</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Feature</source>
      <translation>特征</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Row name or id</source>
      <translation>行名或编号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Ignored</source>
      <translation>忽略</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>How the cells are read. Click one to change it.</source>
      <translation>单元格的读取方式。单击可更改。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Role in clustering</source>
      <translation>聚类中的角色</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Rows are clustered by the features, and the clusters are checked against the label. Baskets take no notice of roles. Click one to change it.</source>
      <translation>按特征对各行聚类，再用标签检验结果。角色不影响购物篮。单击可更改。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Cells that are blank, or cannot be read as this kind.</source>
      <translation>空白或无法按此类型读取的单元格。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Distinct</source>
      <translation>不同值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>How many different values there are.</source>
      <translation>不同取值的个数。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Range or commonest</source>
      <translation>范围或常见值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>Spread</source>
      <translation>分布</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>A histogram or, for text, the counts of the commonest values.</source>
      <translation>直方图；文本列则为最常见各值的计数。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_columns.py" />
      <source>{least} to {greatest}</source>
      <translation>{least} 至 {greatest}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Add filter</source>
      <translation>添加筛选</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Column to filter on</source>
      <translation>要筛选的列</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_filters.py" />
      <source>Condition</source>
      <translation>条件</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>UTF-8</source>
      <translation>UTF-8</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>UTF-16</source>
      <translation>UTF-16</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Simplified Chinese (GBK)</source>
      <translation>简体中文 (GBK)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Traditional Chinese (Big5)</source>
      <translation>繁体中文 (Big5)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Japanese (Shift-JIS)</source>
      <translation>日文 (Shift-JIS)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Korean (EUC-KR)</source>
      <translation>韩文 (EUC-KR)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Western (Windows-1252)</source>
      <translation>西欧 (Windows-1252)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Central European (Windows-1250)</source>
      <translation>中欧 (Windows-1250)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Cyrillic (Windows-1251)</source>
      <translation>西里尔文 (Windows-1251)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Comma</source>
      <translation>逗号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Semicolon</source>
      <translation>分号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Tab</source>
      <translation>制表符</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Bar</source>
      <translation>竖线</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Spaces</source>
      <translation>空格</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Chinese comma</source>
      <translation>中文逗号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>None: one cell a line</source>
      <translation>无：每行一个单元格</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Column names</source>
      <translation>列名</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Point, as in 1,234.5</source>
      <translation>句点，如 1,234.5</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Comma, as in 1.234,5</source>
      <translation>逗号，如 1.234,5</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Day first, as in 31/12</source>
      <translation>日在前，如 31/12</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Month first, as in 12/31</source>
      <translation>月在前，如 12/31</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Text encoding</source>
      <translation>文本编码</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Change it if letters or Chinese characters look wrong.</source>
      <translation>出现乱码时请更改此项。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>What stands between the cells of a line.</source>
      <translation>一行中各单元格之间的符号。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>The table's first row holds</source>
      <translation>表格的第一行是</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Decimal mark</source>
      <translation>小数点</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Dates</source>
      <translation>日期</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Keep titles, notes and totals</source>
      <translation>保留标题、备注和合计行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Merge spellings</source>
      <translation>合并大小写等不同写法</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Items and labels that differ only in letter case or surrounding spaces are one.</source>
      <translation>仅大小写或首尾空格不同的项和标签视为同一个。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Keep only the rows where</source>
      <translation>只保留符合条件的行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>{count} in “{name}”</source>
      <translation>“{name}”中 {count} 种</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/data_reading.py" />
      <source>Spellings merged: {merges}</source>
      <translation>已合并的写法：{merges}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>No label</source>
      <translation>无标签</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Columns to cluster on</source>
      <translation>用于聚类的列</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Numbers and categories can be mixed. A ticked text column counts as categories.</source>
      <translation>数值和类别可以混用。勾选的文本列按类别处理。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Label to check against</source>
      <translation>用于检验的标签</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>The known answer, if there is one. It is used for the accuracy, not to cluster.</source>
      <translation>已知的答案（如果有）。只用来计算正确率，不参与聚类。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Clusters (k)</source>
      <translation>簇数 (k)</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Auto is the label's number of classes or, without a label, 3.</source>
      <translation>“自动”取标签的类别数；没有标签时取 3。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Scaling and missing values</source>
      <translation>标准化与缺失值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Auto takes z-scores when one column is far more spread out than the others.</source>
      <translation>“自动”会在某列的离散程度远大于其他列时使用 Z 分数。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>A row with a missing value</source>
      <translation>有缺失值的行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>Outlier threshold</source>
      <translation>离群点阈值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/feature_form.py" />
      <source>A row is an outlier if its distance to its centre is more than {fence} interquartile ranges above its cluster's upper quartile.</source>
      <translation>某行到质心的距离超过本簇上四分位数加 {fence} 倍四分位距时，即为离群点。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Press Run to find what goes together.</source>
      <translation>单击“运行”，找出常一起出现的项。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Titles and categories</source>
      <translation>名称与分类</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Itemsets, rules and groups</source>
      <translation>项集、规则与关联组</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{n} {n:itemset|itemsets}</source>
      <translation>{n} 个项集</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{n} {n:rule|rules}</source>
      <translation>{n} 条规则</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{n} {n:group|groups}</source>
      <translation>{n} 个关联组</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>{preparation}. At a minimum count of {count}: {found}.</source>
      <translation>{preparation}。最小计数为 {count} 时：{found}。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Recommend</source>
      <translation>推荐</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>FP-tree</source>
      <translation>FP 树</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>A basket is a run of rows with the same {keys}. Its items are in {item}.</source>
      <translation>{keys} 相同的连续行构成一个购物篮，项取自 {item}。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>A basket is all rows with the same {keys}. Its items are in {item}.</source>
      <translation>{keys} 相同的所有行构成一个购物篮，项取自 {item}。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Of the baskets with a rule's left side, the share that must hold its right.</source>
      <translation>在含有规则前件的购物篮中，至少要有多大比例也含有后件。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>A closed itemset is in more baskets than any larger set around it. A maximal one is in no larger frequent set. Rules and groups do not depend on this.</source>
      <translation>闭项集的计数大于它的任何超集；极大项集没有频繁的超集。此设置不影响规则和关联组。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>Make rules</source>
      <translation>生成规则</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth.py" />
      <source>One item on the right of a rule</source>
      <translation>规则的后件只含一项</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>An itemset is frequent if at least this many baskets hold it.</source>
      <translation>至少有这么多购物篮含有某个项集，它才是频繁项集。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>or support</source>
      <translation>或支持度</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>The same threshold as a share of all baskets.</source>
      <translation>同一阈值，以占全部购物篮的比例表示。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>Counting the itemsets…</source>
      <translation>正在统计项集…</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>Expect more than {n} itemsets.</source>
      <translation>预计超过 {n} 个项集。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/fp_growth_support.py" />
      <source>Expect {n} {n:itemset|itemsets}.</source>
      <translation>预计有 {n} 个项集。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Linkage</source>
      <translation>连接方法</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>How the distance between two groups follows from those between their rows.</source>
      <translation>如何由各行之间的距离得出两组之间的距离。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Auto is Euclidean, or Gower where there are category columns.</source>
      <translation>“自动”为欧氏距离；有类别列时为 Gower 距离。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Or cut at height</source>
      <translation>或按高度切割</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Make every merge up to this height, and no higher one.</source>
      <translation>只进行不超过此高度的合并。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Press Run to link the rows into a tree.</source>
      <translation>单击“运行”，把各行逐步合并成一棵树。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Sample</source>
      <translation>抽样</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Dendrogram</source>
      <translation>树状图</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Rows to link</source>
      <translation>抽样行数</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Link only a random sample. The other rows join the nearest cluster centre.</source>
      <translation>只对随机样本作层次聚类，其余各行归入最近的质心。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>Decides which rows are drawn.</source>
      <translation>决定抽到哪些行。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/hierarchical.py" />
      <source>One row needs no merging.</source>
      <translation>只有一行，无需合并。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Choose the columns and k, then press Run.</source>
      <translation>选好列和 k，然后单击“运行”。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Suggest k</source>
      <translation>建议 k 值</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>k = {k} is only a first try, not found from your data.</source>
      <translation>k = {k} 只是初始值，并非根据数据得出。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Try a range of k, and show the elbow and the silhouette</source>
      <translation>尝试一系列 k 值，显示肘部图和轮廓系数</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>Trim outliers from the fit</source>
      <translation>拟合时剔除离群点</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans.py" />
      <source>They still get a cluster, but no longer pull its centre.</source>
      <translation>它们仍会归入某个簇，但不再影响质心。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>The search finds the best clusters. The others run the textbook iterations.</source>
      <translation>“搜索最优解”会寻找最好的聚类，其他方式按教科书的步骤迭代。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Start from</source>
      <translation>初始质心</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>The same seed always gives the same result.</source>
      <translation>种子相同，结果就相同。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Counted from 1, as in the column “No.” beside the plot.</source>
      <translation>从 1 起算，与图旁的“序号”列一致。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Row numbers</source>
      <translation>行的序号</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Use the selected rows</source>
      <translation>使用选中的行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Hold Ctrl and click the rows, in the table or on the plot</source>
      <translation>按住 Ctrl，在表中或图上单击各行</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Click them on the plot</source>
      <translation>在图上点选</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>One centre a line, with values for: {names}</source>
      <translation>每行一个质心，依次给出：{names}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>First select one row for each cluster, in the table or on the plot.</source>
      <translation>请先在表中或图上为每个簇选一行。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/kmeans_start.py" />
      <source>Click centre {n} of {k} on the plot</source>
      <translation>请在图上单击第 {n} 个质心（共 {k} 个）</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Press Compare to run K-Means and hierarchical clustering on the same columns.</source>
      <translation>单击“对比”，在相同的列上运行 K-Means 和层次聚类。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Compare</source>
      <translation>对比</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Side by side</source>
      <translation>并排对比</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Right and wrong</source>
      <translation>对错明细</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>History</source>
      <translation>历史记录</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>k = {k}</source>
      <translation>k = {k}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Fastest: {method}</source>
      <translation>最快：{method}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Compare K-Means with</source>
      <translation>与 K-Means 对比的方法</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Run each method this often, and K-Means from random starts too.</source>
      <translation>每种方法运行这么多次，并加入随机初始的 K-Means。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>More settings</source>
      <translation>更多设置</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>The same seed gives the same random choices.</source>
      <translation>种子相同，随机选择就相同。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Workbook…</source>
      <translation>工作簿…</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Save the settings, tables and pictures of all results as one Excel workbook</source>
      <translation>将全部结果的设置、表格和图片保存为一个 Excel 工作簿</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Web page or PDF…</source>
      <translation>网页或 PDF…</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Save all results as one web page or PDF</source>
      <translation>将全部结果保存为一个网页或 PDF</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>Export all results as</source>
      <translation>将全部结果导出为</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>{measure} {figure} for every method</source>
      <translation>各方法的{measure}均为 {figure}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>{measure} is highest for {best} ({figure})</source>
      <translation>{measure}最高：{best}（{figure}）</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report.py" />
      <source>{n} {n:row|rows}, prepared alike for every method</source>
      <translation>{n} 行，各方法的预处理相同</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_bars.py" />
      <source>Measures by method</source>
      <translation>各方法的指标</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_bars.py" />
      <source>The best is in colour. With ↓, less is better.</source>
      <translation>最优者以彩色显示。标有 ↓ 的越小越好。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_bars.py" />
      <source>{measure} ↓</source>
      <translation>{measure} ↓</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Runs from every tab are listed here.</source>
      <translation>各选项卡的运行记录都列在这里。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{n} {n:run|runs}, with each stage's time</source>
      <translation>{n} 次运行及各阶段用时</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Select a run to see its settings.</source>
      <translation>选择一次运行以查看其设置。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Settings and figures. Select several runs to compare them.</source>
      <translation>设置与指标。选择多次运行可进行对比。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{facts}</source>
      <translation>{facts}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{name}: {value}</source>
      <translation>{name}：{value}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Analysis</source>
      <translation>分析</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Settings and figures</source>
      <translation>设置与指标</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>{analysis}, {time}</source>
      <translation>{analysis}，{time}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_history.py" />
      <source>Setting or figure</source>
      <translation>设置或指标</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>Choose a label column and press Compare, to see which rows each method gets right.</source>
      <translation>选择标签列并单击“对比”，即可查看各方法分对了哪些行。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>{right} of {rows} labelled rows are right ({share:.1%}).</source>
      <translation>有标签的 {rows} 行中分对了 {right} 行（{share:.1%}）。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>No row is misassigned.</source>
      <translation>没有分错的行。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_method.py" />
      <source>Method: {method}</source>
      <translation>方法：{method}</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>Clusters side by side</source>
      <translation>聚类结果并排对比</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>A sample of {n} rows is drawn.</source>
      <translation>图中为抽取的 {n} 行。</translation>
    </message>
    <message>
      <location filename="../../gui/tabs/report_plots.py" />
      <source>{method}: {share:.1%} right</source>
      <translation>{method}：正确率 {share:.1%}</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Item column</source>
      <translation>项所在的列</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Columns that make a basket</source>
      <translation>确定购物篮的列</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Rows that agree in all the ticked columns are one basket.</source>
      <translation>在所有勾选列上取值相同的行构成一个购物篮。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Separators</source>
      <translation>分隔符</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Each of these characters separates the items in a cell.</source>
      <translation>这里的每个字符都用来分隔单元格中的各项。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A column of numbers is cut into this many ranges of about equally many rows.</source>
      <translation>数值列会被分成这么多段，每段的行数大致相等。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A basket is one visit: a run of rows with the same key.</source>
      <translation>一个购物篮即一次到访：标识相同的连续若干行。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>This changes support and confidence, as there are then fewer baskets.</source>
      <translation>购物篮总数会减少，因此支持度和置信度会改变。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Items are shown by these titles. Two ids with one title stay two items.</source>
      <translation>各项以这些名称显示。名称相同而编号不同的仍是两项。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A column such as a class number, to restrict the items by or to mine instead.</source>
      <translation>例如分类号列，可用来限定项的范围，或直接挖掘分类。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Whole</source>
      <translation>完整</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A category is this many characters from the start of its cell.</source>
      <translation>取单元格开头的这么多个字符作为分类。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>A table with a row for each item: its id, and its title or category.</source>
      <translation>每项一行的表：含编号，以及名称或分类。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Titles from another file…</source>
      <translation>从其他文件读取名称…</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Stop using that file</source>
      <translation>不再使用该文件</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Its column of ids</source>
      <translation>其中的编号列</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Tables ({patterns})</source>
      <translation>表格 ({patterns})</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Open a table of titles</source>
      <translation>打开名称表</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>Only the items of this category are put in baskets.</source>
      <translation>只把此分类的项放入购物篮。</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>All categories</source>
      <translation>所有分类</translation>
    </message>
    <message>
      <location filename="../../gui/views/basket_form.py" />
      <source>{category} ({n} {n:entry|entries})</source>
      <translation>{category}（{n} 条）</translation>
    </message>
    <message>
      <location filename="../../gui/views/cluster_names.py" />
      <source>Name the clusters</source>
      <translation>为簇命名</translation>
    </message>
    <message>
      <location filename="../../gui/views/cluster_names.py" />
      <source>{cluster} ({n})</source>
      <translation>{cluster}（{n}）</translation>
    </message>
    <message>
      <location filename="../../gui/views/dendrogram.py" />
      <source>Drag the dashed line to cut. Click a branch to select its rows.</source>
      <translation>拖动虚线进行切割。单击分支可选中其中的行。</translation>
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_canvas.py" />
      <source>Drag the line up for fewer clusters, or down for more.</source>
      <translation>向上拖动此线，簇变少；向下拖动，簇变多。</translation>
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_canvas.py" />
      <source>{row}: {cluster}</source>
      <translation>{row}：{cluster}</translation>
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_canvas.py" />
      <source>Step {step} makes a group of {n} rows, at height {height}.</source>
      <translation>第 {step} 步在高度 {height} 处合并出一个 {n} 行的组。</translation>
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_painting.py" />
      <source>{n} rows, too many to name at this zoom</source>
      <translation>共 {n} 行，放大后才能显示名称</translation>
    </message>
    <message>
      <location filename="../../gui/views/dendrogram_painting.py" />
      <source>{k} {k:cluster|clusters} at height {height:.4g}</source>
      <translation>在高度 {height:.4g} 处分为 {k} 个簇</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/breadcrumb.py" />
      <source>Whole tree</source>
      <translation>整棵树</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/breadcrumb.py" />
      <source>The FP-tree of all baskets</source>
      <translation>全部购物篮的 FP 树</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/breadcrumb.py" />
      <source>The conditional FP-tree of {items}</source>
      <translation>{items} 的条件 FP 树</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>Click to zoom in here.</source>
      <translation>单击以放大此处。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>{n} more {n:branch|branches}. Click to show the largest.</source>
      <translation>还有 {n} 个分支。单击可显示其中最大的。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>Every path starts here.</source>
      <translation>所有路径都从这里开始。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/canvas.py" />
      <source>{n} {n:basket follows|baskets follow} this path: {items}</source>
      <translation>有 {n} 个购物篮经过此路径：{items}</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Conditional FP-tree</source>
      <translation>条件 FP 树</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Go deeper</source>
      <translation>深入</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Explore this conditional tree in the large view</source>
      <translation>在大视图中查看这棵条件 FP 树</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>It is empty: no item in the paths is frequent.</source>
      <translation>树是空的：路径中没有频繁项。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>The conditional pattern base: the paths above its nodes</source>
      <translation>条件模式基：该项各节点上方的路径</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>The frequent itemsets that the conditional tree yields</source>
      <translation>由条件 FP 树得到的频繁项集</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Pattern base</source>
      <translation>条件模式基</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Pattern base ({n})</source>
      <translation>条件模式基 ({n})</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Too many to list: only those with one more item are here. Go deeper for the rest.</source>
      <translation>数量太多，这里只列出多一项的项集。单击“深入”查看其余。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/conditional.py" />
      <source>Itemsets ({n})</source>
      <translation>项集 ({n})</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Step through</source>
      <translation>逐步构建</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Build the tree one basket at a time</source>
      <translation>每次插入一个购物篮来建树</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Fold</source>
      <translation>折叠</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Show only the largest branches</source>
      <translation>只显示最大的分支</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Unfold all</source>
      <translation>全部展开</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Show every node</source>
      <translation>显示所有节点</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Rotate</source>
      <translation>旋转</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Put the root at the top, or on the left</source>
      <translation>把根节点放在顶部或左侧</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>Building the tree…</source>
      <translation>正在建树…</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/page.py" />
      <source>No item is frequent. Lower the minimum support.</source>
      <translation>没有频繁项。请降低最小支持度。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/painting.py" />
      <source>root</source>
      <translation>根</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/picture.py" />
      <source>and {n} more</source>
      <translation>另有 {n} 项</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Back</source>
      <translation>上一步</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Take the last basket out</source>
      <translation>取出最后一个购物篮</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Next</source>
      <translation>下一步</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Put the next basket in</source>
      <translation>插入下一个购物篮</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>Baskets in the tree</source>
      <translation>树中的购物篮</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/stepper.py" />
      <source>of {total}</source>
      <translation>/ {total}</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>Find an item</source>
      <translation>查找项</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>Press Enter to light the first match, and again for its nodes.</source>
      <translation>按 Enter 突出显示第一个匹配项，再按可逐个查看其节点。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>No frequent item matches.</source>
      <translation>没有匹配的频繁项。</translation>
    </message>
    <message>
      <location filename="../../gui/views/fp_tree/tables.py" />
      <source>No frequent items.</source>
      <translation>没有频繁项。</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Network of a group</source>
      <translation>关联组的网络图</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Network</source>
      <translation>网络图</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Split the large group: {link} {strength}</source>
      <translation>拆分大组：{link} {strength}</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>No groups were made.</source>
      <translation>未生成关联组。</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>No two items are linked. Lower the support or the link strength.</source>
      <translation>没有相互关联的项。请降低支持度或关联强度。</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>A frequent pair joins two items in a group only if it is at least this strong.</source>
      <translation>频繁项对至少达到此强度，两项才会连入同一组。</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Lift is above 1 for items that attract each other. Jaccard runs from 0 to 1.</source>
      <translation>相互吸引的项，提升度大于 1。Jaccard 系数取值 0 到 1。</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Select a group.</source>
      <translation>请选择一个组。</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Only group {n}</source>
      <translation>仅第 {n} 组</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Group {n}</source>
      <translation>第 {n} 组</translation>
    </message>
    <message>
      <location filename="../../gui/views/groups.py" />
      <source>Network of group {n}</source>
      <translation>第 {n} 组的网络图</translation>
    </message>
    <message>
      <location filename="../../gui/views/heat_map.py" />
      <source>{n}</source>
      <translation>{n}</translation>
    </message>
    <message>
      <location filename="../../gui/views/heat_map.py" />
      <source>Colour: standard deviations from the mean of all rows. Number: the centre.</source>
      <translation>颜色：偏离总体均值的标准差倍数。数字：质心。</translation>
    </message>
    <message>
      <location filename="../../gui/views/heat_map.py" />
      <source>Cluster profiles</source>
      <translation>各簇特征</translation>
    </message>
    <message>
      <location filename="../../gui/views/item_box.py" />
      <source>Pick an item</source>
      <translation>选择一项</translation>
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Item frequencies</source>
      <translation>项的频次</translation>
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>All items</source>
      <translation>所有项</translation>
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Items, the most frequent first</source>
      <translation>项（按频次降序）</translation>
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Minimum count: {n}</source>
      <translation>最小计数：{n}</translation>
    </message>
    <message>
      <location filename="../../gui/views/item_frequencies.py" />
      <source>Frequent items: {n} of {all}</source>
      <translation>频繁项：{n} 个（共 {all} 个）</translation>
    </message>
    <message>
      <location filename="../../gui/views/itemsets.py" />
      <source>There are too many itemsets to list. See the note above.</source>
      <translation>项集太多，无法列出。请看上方的说明。</translation>
    </message>
    <message>
      <location filename="../../gui/views/itemsets.py" />
      <source>No itemset is frequent enough.</source>
      <translation>没有足够频繁的项集。</translation>
    </message>
    <message>
      <location filename="../../gui/views/itemsets.py" />
      <source>The most frequent sets of two or more items come first, single items last.</source>
      <translation>两项及以上的项集按频次排在前，单项排在最后。</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Trails of the centres</source>
      <translation>质心轨迹</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Sum of squares by iteration</source>
      <translation>各次迭代的误差平方和</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Iteration</source>
      <translation>迭代次数</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Play</source>
      <translation>播放</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Drawing…</source>
      <translation>正在绘制…</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>The search for the best begins close to the answer.</source>
      <translation>“搜索最优解”的起点已接近答案。</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Start from random rows</source>
      <translation>改从随机选行开始</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Iteration {n} of {last}: sum of squares {sse:,.8g}</source>
      <translation>第 {n}/{last} 次迭代：误差平方和 {sse:,.8g}</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Start: sum of squares {sse:,.8g}</source>
      <translation>初始：误差平方和 {sse:,.8g}</translation>
    </message>
    <message>
      <location filename="../../gui/views/iterations.py" />
      <source>Pause</source>
      <translation>暂停</translation>
    </message>
    <message>
      <location filename="../../gui/views/members.py" />
      <source>{selected} of {rows} selected</source>
      <translation>已选 {selected} 行，共 {rows} 行</translation>
    </message>
    <message>
      <location filename="../../gui/views/members.py" />
      <source>The row's place in the table, from 1, as in the dendrogram and for starting rows.</source>
      <translation>该行在表中的次序，从 1 起算；树状图和初始行也用这个序号。</translation>
    </message>
    <message>
      <location filename="../../gui/views/members.py" />
      <source>No.</source>
      <translation>序号</translation>
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>There are no links to draw.</source>
      <translation>没有可绘制的关联。</translation>
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>{drawn} of {given} {given:rule|rules}; thicker is higher lift</source>
      <translation>{given} 条规则中的 {drawn} 条；线越粗，提升度越高</translation>
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>{drawn} of {given} {given:pair|pairs}; thicker is stronger</source>
      <translation>{given} 个项对中的 {drawn} 个；线越粗，关联越强</translation>
    </message>
    <message>
      <location filename="../../gui/views/network.py" />
      <source>{item}: in {count} {count:basket|baskets}</source>
      <translation>{item}：出现在 {count} 个购物篮中</translation>
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>Choose a file…</source>
      <translation>选择文件…</translation>
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>Choose a file with the same columns, and each row gets its nearest cluster.</source>
      <translation>选择一个列相同的文件，其中每行都会归入最近的簇。</translation>
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>Assign the rows of a file</source>
      <translation>为文件中的行分配簇</translation>
    </message>
    <message>
      <location filename="../../gui/views/new_rows.py" />
      <source>{n} {n:row|rows} of “{file}”</source>
      <translation>“{file}”中的 {n} 行</translation>
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Copy</source>
      <translation>复制</translation>
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Copy this picture</source>
      <translation>复制此图</translation>
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Save…</source>
      <translation>保存…</translation>
    </message>
    <message>
      <location filename="../../gui/views/picture.py" />
      <source>Save this picture as PNG or SVG</source>
      <translation>将此图保存为 PNG 或 SVG</translation>
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>Name the clusters…</source>
      <translation>为簇命名…</translation>
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>There is nothing to show yet.</source>
      <translation>暂无可显示的内容。</translation>
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>Centres, in the original units</source>
      <translation>质心（原始单位）</translation>
    </message>
    <message>
      <location filename="../../gui/views/profiles.py" />
      <source>The map shows the largest clusters and the most telling columns.</source>
      <translation>图中显示的是最大的簇和最有区分度的列。</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Someone has</source>
      <translation>某人已有</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Type or pick items, between commas</source>
      <translation>输入或选择项，用逗号分隔</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Any category</source>
      <translation>任意分类</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Pool each person's visits</source>
      <translation>合并每人的各次记录</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Recommend only items whose category starts with this</source>
      <translation>只推荐分类以此开头的项</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Baskets with the same key, dates aside, count as one</source>
      <translation>除日期外标识相同的购物篮算作一个</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Recommendations need rules, and none were made.</source>
      <translation>推荐需要规则，但尚未生成规则。</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>No rule adds anything to any basket. Lower the support or confidence.</source>
      <translation>没有规则能为任何购物篮补充新项。请降低支持度或置信度。</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>No rule that starts from these items is confident enough.</source>
      <translation>以这些项为前件的规则，置信度都不够高。</translation>
    </message>
    <message>
      <location filename="../../gui/views/recommend_page.py" />
      <source>Nothing goes with these often enough. Lower the minimum count.</source>
      <translation>没有哪一项与它们一起出现得足够频繁。请降低最小计数。</translation>
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>Copy the selected rows, or else all, with the header</source>
      <translation>复制选中的行（未选则复制全部），含标题行</translation>
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>Export…</source>
      <translation>导出…</translation>
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>Save all rows of this table as a workbook or CSV</source>
      <translation>将此表的所有行保存为工作簿或 CSV</translation>
    </message>
    <message>
      <location filename="../../gui/views/result_table.py" />
      <source>There are no rows to show.</source>
      <translation>没有可显示的行。</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>any items</source>
      <translation>任意项</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>If</source>
      <translation>如果</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Then</source>
      <translation>那么</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Either side</source>
      <translation>任一侧</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Fewest items</source>
      <translation>最少项数</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Most items</source>
      <translation>最多项数</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Hide redundant</source>
      <translation>隐藏冗余规则</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Clear</source>
      <translation>清除</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Show all the rules again</source>
      <translation>重新显示全部规则</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>any</source>
      <translation>不限</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Hide a rule if one with part of its antecedent is at least as confident</source>
      <translation>若只用部分前件的规则已有同样或更高的置信度，则隐藏该规则</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_filter.py" />
      <source>Measure to limit</source>
      <translation>要限定的指标</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Network of rules</source>
      <translation>规则的网络图</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Plot</source>
      <translation>散点图</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>What is shown with the rules</source>
      <translation>与规则一同显示的内容</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>No rules were made. Switch them on at the left, or see the note above.</source>
      <translation>未生成规则。请在左侧勾选“生成规则”，或查看上方的说明。</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>No rule passes the filter. Press Clear to see them all.</source>
      <translation>没有规则符合筛选条件。单击“清除”可查看全部。</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>There are no rules. Lower the minimum support or confidence.</source>
      <translation>没有规则。请降低最小支持度或置信度。</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>{kept} of {total} {total:rule|rules}, filtered: {conditions}</source>
      <translation>{total} 条规则中的 {kept} 条，筛选条件：{conditions}</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>{count} {count:rule|rules}</source>
      <translation>{count} 条规则</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Export filtered…</source>
      <translation>导出筛选结果…</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>Select a rule to see its baskets.</source>
      <translation>选择一条规则以查看其购物篮。</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_page.py" />
      <source>{count} {count:basket|baskets} with the antecedent</source>
      <translation>{count} 个购物篮含有前件</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Support, confidence and lift of the rules</source>
      <translation>规则的支持度、置信度和提升度</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Support (%)</source>
      <translation>支持度 (%)</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Confidence (%)</source>
      <translation>置信度 (%)</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>Click a point, or Shift and drag</source>
      <translation>单击一个点，或按住 Shift 拖动</translation>
    </message>
    <message>
      <location filename="../../gui/views/rules_plot.py" />
      <source>{count} more {count:rule is|rules are} here.</source>
      <translation>此处还有 {count} 条规则。</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>3D</source>
      <translation>三维</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Show three directions, and drag to turn the view</source>
      <translation>显示三个方向，拖动可旋转视图</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Lasso</source>
      <translation>套索</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Draw round rows to select them (or drag with Shift)</source>
      <translation>圈选各行（也可按住 Shift 拖动）</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>{letter} axis</source>
      <translation>{letter} 轴</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Show</source>
      <translation>显示</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Colours, names and marks</source>
      <translation>颜色、名称和标记</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Colour by label</source>
      <translation>按标签着色</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Row names</source>
      <translation>行名</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Rows that disagree with their label</source>
      <translation>与标签不符的行</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>Component {n}</source>
      <translation>主成分 {n}</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/controls.py" />
      <source>(none)</source>
      <translation>（无）</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/details.py" />
      <source>No. {number}</source>
      <translation>序号 {number}</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/details.py" />
      <source>{name} (row {row} in the file)</source>
      <translation>{name}（文件第 {row} 行）</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/details.py" />
      <source>{column}: {value}</source>
      <translation>{column}：{value}</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>Scatter plot</source>
      <translation>散点图</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>Disagree with label: {n}</source>
      <translation>与标签不符：{n}</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>Outliers: {n}</source>
      <translation>离群点：{n}</translation>
    </message>
    <message>
      <location filename="../../gui/views/scatter/plot.py" />
      <source>① Centre</source>
      <translation>① 质心</translation>
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>Near 1, a row sits well in its cluster. Below 0, it is closer to another.</source>
      <translation>接近 1 表示该行很适合本簇；小于 0 表示它更靠近别的簇。</translation>
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>A silhouette needs at least 2 clusters, and far fewer clusters than rows.</source>
      <translation>轮廓系数需要至少 2 个簇，且簇数远少于行数。</translation>
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>Silhouette (dashed: the mean, {mean:.3f})</source>
      <translation>轮廓系数（虚线为均值 {mean:.3f}）</translation>
    </message>
    <message>
      <location filename="../../gui/views/silhouette.py" />
      <source>Silhouette of a sample of {n} rows (dashed: the mean, {mean:.3f})</source>
      <translation>{n} 行样本的轮廓系数（虚线为均值 {mean:.3f}）</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Silhouette by k</source>
      <translation>各 k 值的轮廓系数</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Mean silhouette</source>
      <translation>平均轮廓系数</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Try k up to</source>
      <translation>k 最大试到</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Click a curve to take any k.</source>
      <translation>单击曲线可选用任一 k 值。</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>K-Means is run for each k in turn, to see which suits the data.</source>
      <translation>依次用每个 k 值运行 K-Means，看哪个最适合数据。</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>The elbow is at k = {k}</source>
      <translation>肘部在 k = {k} 处</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>The silhouette is highest at k = {k}</source>
      <translation>轮廓系数在 k = {k} 时最高</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Both curves point to k = {k}.</source>
      <translation>两条曲线都指向 k = {k}。</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>The two curves disagree. Recommended: k = {k}.</source>
      <translation>两条曲线结论不一致。推荐 k = {k}。</translation>
    </message>
    <message>
      <location filename="../../gui/views/suggest_k.py" />
      <source>Try up to k = {k}</source>
      <translation>试到 k = {k}</translation>
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Zoom out (mouse wheel)</source>
      <translation>缩小（鼠标滚轮）</translation>
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Zoom in (mouse wheel)</source>
      <translation>放大（鼠标滚轮）</translation>
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Fit</source>
      <translation>适应窗口</translation>
    </message>
    <message>
      <location filename="../../gui/views/zoom_canvas.py" />
      <source>Fit the whole picture in the view (Home)</source>
      <translation>使整幅图适应窗口 (Home)</translation>
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>Open a spreadsheet…</source>
      <translation>打开电子表格…</translation>
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>Or try a sample</source>
      <translation>或试试示例</translation>
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>You can also drop an Excel or CSV file here.</source>
      <translation>也可以把 Excel 或 CSV 文件拖到这里。</translation>
    </message>
    <message>
      <location filename="../../gui/welcome.py" />
      <source>Recent:</source>
      <translation>最近打开：</translation>
    </message>
  </context>
  <context>
    <name>QFileDialog</name>
    <message>
      <source>&amp;Look in:</source>
      <translation>查找范围(&amp;L)：</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>文件类型(&amp;T)：</translation>
    </message>
  </context>
</TS>
