"""The one table of the works that pystylo cites, in alphabetical order."""

WORKS = {
    "Anderson 2001": "Anderson, M. J. (2001). A new method for non-parametric multivariate analysis of variance. "
    "Austral Ecology, 26(1), 32–46.",
    "Argamon 2008": "Argamon, S. (2008). Interpreting Burrows's Delta: geometric and probabilistic foundations. "
    "Literary and Linguistic Computing, 23(2), 131–147.",
    "Benjamini and Hochberg 1995": "Benjamini, Y. and Hochberg, Y. (1995). Controlling the false discovery rate: a "
    "practical and powerful approach to multiple testing. Journal of the Royal Statistical Society, Series B, 57(1), "
    "289–300.",
    "Brümmer and du Preez 2006": "Brümmer, N. and du Preez, J. (2006). Application-independent evaluation of speaker "
    "detection. Computer Speech and Language, 20(2–3), 230–275.",
    "Burrows 2002": "Burrows, J. (2002). ‘Delta’: a measure of stylistic difference and a guide to likely authorship."
    " Literary and Linguistic Computing, 17(3), 267–287.",
    "Burrows 2007": "Burrows, J. (2007). All the way through: testing for authorship in different frequency strata. "
    "Literary and Linguistic Computing, 22(1), 27–47.",
    "Church and Hanks 1990": "Church, K. W. and Hanks, P. (1990). Word association norms, mutual information, and "
    "lexicography. Computational Linguistics, 16(1), 22–29.",
    "Craig and Kinney 2009": "Craig, H. and Kinney, A. F., eds. (2009). Shakespeare, Computers, and the Mystery of "
    "Authorship. Cambridge University Press.",
    "Dice 1945": "Dice, L. R. (1945). Measures of the amount of ecologic association between species. Ecology, 26(3),"
    " 297–302.",
    "Dunning 1993": "Dunning, T. (1993). Accurate methods for the statistics of surprise and coincidence. "
    "Computational Linguistics, 19(1), 61–74.",
    "Eder 2016": "Eder, M. (2016). Rolling stylometry. Digital Scholarship in the Humanities, 31(3), 457–469.",
    "Eder 2017": "Eder, M. (2017). Visualization in stylometry: cluster analysis using networks. Digital Scholarship "
    "in the Humanities, 32(1), 50–64.",
    "Eder et al. 2016": "Eder, M., Rybicki, J. and Kestemont, M. (2016). Stylometry with R: a package for "
    "computational text analysis. The R Journal, 8(1), 107–121.",
    "Evert et al. 2017": "Evert, S., Proisl, T., Jannidis, F., Reger, I., Pielström, S., Schöch, C. and Vitt, T. "
    "(2017). Understanding and explaining Delta measures for authorship attribution. Digital Scholarship in the "
    "Humanities, 32(suppl. 2), ii4–ii16.",
    "Felsenstein 1985": "Felsenstein, J. (1985). Confidence limits on phylogenies: an approach using the bootstrap. "
    "Evolution, 39(4), 783–791.",
    "Freedman and Lane 1983": "Freedman, D. and Lane, D. (1983). A nonstochastic interpretation of reported "
    "significance levels. Journal of Business and Economic Statistics, 1(4), 292–298.",
    "Gries 2008": "Gries, S. Th. (2008). Dispersions and adjusted frequencies in corpora. International Journal of "
    "Corpus Linguistics, 13(4), 403–437.",
    "Hoerl and Kennard 1970": "Hoerl, A. E. and Kennard, R. W. (1970). Ridge regression: biased estimation for "
    "nonorthogonal problems. Technometrics, 12(1), 55–67.",
    "Hoover 2004": "Hoover, D. L. (2004). Testing Burrows's Delta. Literary and Linguistic Computing, 19(4), 453–475.",
    "Honnibal et al. 2020": "Honnibal, M., Montani, I., Van Landeghem, S. and Boyd, A. (2020). spaCy: "
    "industrial-strength natural language processing in Python. doi:10.5281/zenodo.1212303.",
    "Hubert and Arabie 1985": "Hubert, L. and Arabie, P. (1985). Comparing partitions. Journal of Classification, "
    "2(1), 193–218.",
    "Kestemont et al. 2016": "Kestemont, M., Stover, J., Koppel, M., Karsdorp, F. and Daelemans, W. (2016). "
    "Authenticating the writings of Julius Caesar. Expert Systems with Applications, 63, 86–96.",
    "Koppel and Winter 2014": "Koppel, M. and Winter, Y. (2014). Determining if two documents are written by the same"
    " author. Journal of the Association for Information Science and Technology, 65(1), 178–187.",
    "McArdle and Anderson 2001": "McArdle, B. H. and Anderson, M. J. (2001). Fitting multivariate models to community "
    "data: a comment on distance-based redundancy analysis. Ecology, 82(1), 290–297.",
    "McNemar 1947": "McNemar, Q. (1947). Note on the sampling error of the difference between correlated proportions "
    "or percentages. Psychometrika, 12(2), 153–157.",
    "Murtagh and Legendre 2014": "Murtagh, F. and Legendre, P. (2014). Ward's hierarchical agglomerative clustering "
    "method: which algorithms implement Ward's criterion? Journal of Classification, 31(3), 274–295.",
    "Nini et al. 2026": "Nini, A., Halvani, O., Graner, L., Titze, S., Gherardi, V. and Ishihara, S. (2026). Grammar "
    "as a behavioral biometric: using cognitively motivated grammar models for authorship verification. Humanities and "
    "Social Sciences Communications, 13, 455.",
    "Noreen 1989": "Noreen, E. W. (1989). Computer-Intensive Methods for Testing Hypotheses. New York: Wiley.",
    "Peñas and Rodrigo 2011": "Peñas, A. and Rodrigo, A. (2011). A simple measure to assess non-response. Proceedings"
    " of the 49th Annual Meeting of the Association for Computational Linguistics, 1415–1424.",
    "Rennie et al. 2003": "Rennie, J. D. M., Shih, L., Teevan, J. and Karger, D. R. (2003). Tackling the poor "
    "assumptions of naive Bayes text classifiers. Proceedings of ICML 2003, 616–623.",
    "Rybicki et al. 2014": "Rybicki, J., Hoover, D. and Kestemont, M. (2014). Collaborative authorship: Conrad, Ford "
    "and Rolling Delta. Literary and Linguistic Computing, 29(3), 422–431.",
    "O'Donnell 2011": "O'Donnell, M. B. (2011). The adjusted frequency list: a method to produce cluster-sensitive "
    "frequency lists. ICAME Journal, 35.",
    "Saitou and Nei 1987": "Saitou, N. and Nei, M. (1987). The neighbor-joining method: a new method for "
    "reconstructing phylogenetic trees. Molecular Biology and Evolution, 4(4), 406–425.",
    "Schone and Jurafsky 2001": "Schone, P. and Jurafsky, D. (2001). Is knowledge-free induction of multiword unit "
    "dictionary headwords a solved problem? Proceedings of EMNLP 2001, 100–108.",
    "Smith and Aldridge 2011": "Smith, P. W. H. and Aldridge, W. (2011). Improving authorship attribution: optimizing"
    " Burrows' Delta method. Journal of Quantitative Linguistics, 18(1), 63–88.",
    "Torgerson 1952": "Torgerson, W. S. (1952). Multidimensional scaling: I. Theory and method. Psychometrika, 17(4),"
    " 401–419.",
    "Ward 1963": "Ward, J. H. (1963). Hierarchical grouping to optimize an objective function. Journal of the "
    "American Statistical Association, 58(301), 236–244.",
    "Westfall and Young 1993": "Westfall, P. H. and Young, S. S. (1993). Resampling-Based Multiple Testing. Wiley.",
    "Wilson 1927": "Wilson, E. B. (1927). Probable inference, the law of succession, and statistical inference. "
    "Journal of the American Statistical Association, 22(158), 209–212.",
}
